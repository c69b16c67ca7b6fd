/**
 * Asking what to print, and telling how it went.
 *
 * <p>Everything here runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.app.print;

import org.jspecify.annotations.NullMarked;
