/**
 * Riffle among the desktop's other programs: the one window that takes every file, the system's theme, and the browser.
 *
 * <p>{@link dev.riffle.app.desktop.FinderFiles} runs on the JavaFX thread. The rest does I/O, and is never called there.
 */
@NullMarked
package dev.riffle.app.desktop;

import org.jspecify.annotations.NullMarked;
