/**
 * Pages as thumbnails: the strip beside the pages, and the overview.
 *
 * <p>Everything here runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.view.thumbnail;

import org.jspecify.annotations.NullMarked;
