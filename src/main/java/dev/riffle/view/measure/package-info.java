/**
 * Measuring on the pages. It runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.view.measure;

import org.jspecify.annotations.NullMarked;
