/**
 * A file's layers, and switching them.
 *
 * <p>Everything here runs on the UI thread.
 */
@NullMarked
package dev.riffle.document.layers;

import org.jspecify.annotations.NullMarked;
