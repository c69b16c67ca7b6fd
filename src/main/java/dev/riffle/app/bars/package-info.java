/**
 * What surrounds the tabs: the toolbar, the row of file names, and the pipeline panel.
 *
 * <p>Everything here runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.app.bars;

import org.jspecify.annotations.NullMarked;
