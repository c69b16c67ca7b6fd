/**
 * The ways that files get into a window, and the choosers for files to read or write.
 *
 * <p>Everything here runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.app.open;

import org.jspecify.annotations.NullMarked;
