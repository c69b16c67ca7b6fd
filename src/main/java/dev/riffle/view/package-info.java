/**
 * JavaFX controls that show an open document, and the loop that brings its replies to them.
 *
 * <p>Everything here runs on the JavaFX thread, which never blocks and does no I/O. Geometry is worked out in device
 * pixels, and divided by the window's scale only where a node is placed.
 */
@NullMarked
package dev.riffle.view;

import org.jspecify.annotations.NullMarked;
