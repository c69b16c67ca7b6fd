/**
 * One open file in a window: its pages, sidebar, find bar, overview and status lines.
 *
 * <p>Everything here runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.app.tab;

import org.jspecify.annotations.NullMarked;
