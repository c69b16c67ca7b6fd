/**
 * The application's window, from its start to its end, put together from the packages beneath this one.
 *
 * <p>{@link dev.riffle.app.Viewer} waits on the main thread. All else runs on the JavaFX thread, which never blocks and
 * does no I/O.
 */
@NullMarked
package dev.riffle.app;

import org.jspecify.annotations.NullMarked;
