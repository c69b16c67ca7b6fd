/**
 * Comparing a document with another version, in the window. It runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.app.compare;

import org.jspecify.annotations.NullMarked;
