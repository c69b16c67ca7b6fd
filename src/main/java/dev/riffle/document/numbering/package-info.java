/**
 * A bundle's numbers and its index.
 *
 * <p>Everything here runs on the UI thread.
 */
@NullMarked
package dev.riffle.document.numbering;

import org.jspecify.annotations.NullMarked;
