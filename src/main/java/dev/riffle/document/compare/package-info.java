/**
 * How a document differs from another version.
 *
 * <p>Everything here belongs to the UI thread.
 */
@NullMarked
package dev.riffle.document.compare;

import org.jspecify.annotations.NullMarked;
