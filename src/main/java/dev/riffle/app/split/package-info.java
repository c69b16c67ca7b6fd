/**
 * What is in front in a window: one tab, or two side by side. It runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.app.split;

import org.jspecify.annotations.NullMarked;
