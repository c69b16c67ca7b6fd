/**
 * The application's window: tabs, toolbar, actions and their keys.
 *
 * <p>Everything here runs on the JavaFX thread, which never blocks and does no I/O.
 */
@NullMarked
package dev.riffle.app;

import org.jspecify.annotations.NullMarked;
