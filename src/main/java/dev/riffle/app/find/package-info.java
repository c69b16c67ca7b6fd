/**
 * Searching many files at once, in the window. It runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.app.find;

import org.jspecify.annotations.NullMarked;
