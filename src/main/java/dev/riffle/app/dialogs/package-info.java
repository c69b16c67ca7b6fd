/**
 * The parts that questions and messages are made of. They know no document.
 *
 * <p>Everything here runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.app.dialogs;

import org.jspecify.annotations.NullMarked;
