/**
 * The whole document as a grid of thumbnails.
 *
 * <p>Everything here runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.view.overview;

import org.jspecify.annotations.NullMarked;
