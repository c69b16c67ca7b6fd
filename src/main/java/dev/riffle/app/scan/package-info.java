/**
 * Recognising the text of scans. It runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.app.scan;

import org.jspecify.annotations.NullMarked;
