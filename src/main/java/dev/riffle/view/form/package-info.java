/**
 * Filling in a form: the tint on its fields, and a control over the one that has the keyboard. It runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.view.form;

import org.jspecify.annotations.NullMarked;
