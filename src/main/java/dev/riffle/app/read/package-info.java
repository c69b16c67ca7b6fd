/**
 * The actions of reading: moving about, zooming, finding, copying, and the file's properties.
 *
 * <p>Everything here runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.app.read;

import org.jspecify.annotations.NullMarked;
