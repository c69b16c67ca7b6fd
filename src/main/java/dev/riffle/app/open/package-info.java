/**
 * The ways that files get into a window.
 *
 * <p>Everything here runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.app.open;

import org.jspecify.annotations.NullMarked;
