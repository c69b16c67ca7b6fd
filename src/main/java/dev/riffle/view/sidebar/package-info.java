/**
 * The panels beside the pages: thumbnails, outline, layers and hits.
 *
 * <p>Everything here runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.view.sidebar;

import org.jspecify.annotations.NullMarked;
