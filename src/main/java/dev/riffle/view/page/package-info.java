/**
 * The view that pages are read in, with the layers over each page and the tools that the mouse works.
 *
 * <p>Everything here runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.view.page;

import org.jspecify.annotations.NullMarked;
