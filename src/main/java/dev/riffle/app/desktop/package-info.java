/**
 * Riffle among the desktop's other programs: the one window that takes every file, the system's theme, and the browser.
 *
 * <p>Everything here does I/O, and so is never called on the JavaFX thread.
 */
@NullMarked
package dev.riffle.app.desktop;

import org.jspecify.annotations.NullMarked;
