/**
 * What the actions do to a tab: open, move about, copy, edit, save, export and print.
 *
 * <p>Everything here runs on the JavaFX thread, and hands its I/O to the pipeline.
 */
@NullMarked
package dev.riffle.app.features;

import org.jspecify.annotations.NullMarked;
