/**
 * Saving, and the questions that keep edits from being lost.
 *
 * <p>Everything here runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.app.save;

import org.jspecify.annotations.NullMarked;
