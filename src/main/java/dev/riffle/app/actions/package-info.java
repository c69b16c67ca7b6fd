/**
 * The one table of what a user can ask for, and the keys, buttons and menu items that it feeds.
 *
 * <p>Everything here runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.app.actions;

import org.jspecify.annotations.NullMarked;
