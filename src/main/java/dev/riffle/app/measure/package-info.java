/**
 * The tools for drawings, in the window. It runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.app.measure;

import org.jspecify.annotations.NullMarked;
