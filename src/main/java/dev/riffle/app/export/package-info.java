/**
 * Asking what to export as images, and telling how it went.
 *
 * <p>Everything here runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.app.export;

import org.jspecify.annotations.NullMarked;
