/**
 * Redacting, from the marks to the new file. It runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.app.redact;

import org.jspecify.annotations.NullMarked;
