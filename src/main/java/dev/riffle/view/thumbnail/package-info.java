/**
 * The small page that the strip and the overview share.
 *
 * <p>Everything here runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.view.thumbnail;

import org.jspecify.annotations.NullMarked;
