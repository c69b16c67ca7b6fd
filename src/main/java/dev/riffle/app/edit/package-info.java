/**
 * The actions that filter, rearrange, insert and number pages.
 *
 * <p>Everything here runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.app.edit;

import org.jspecify.annotations.NullMarked;
