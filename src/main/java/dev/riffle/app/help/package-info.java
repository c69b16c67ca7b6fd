/**
 * Help: the manual, the keys and the search for commands. It runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.app.help;

import org.jspecify.annotations.NullMarked;
