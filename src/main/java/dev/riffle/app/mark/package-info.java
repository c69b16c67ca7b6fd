/**
 * The window's part of marking up, filling in and signing: the actions, the bar of tools, and the signatures that are kept. It runs on the JavaFX thread, and hands its I/O to a queue.
 */
@NullMarked
package dev.riffle.app.mark;

import org.jspecify.annotations.NullMarked;
