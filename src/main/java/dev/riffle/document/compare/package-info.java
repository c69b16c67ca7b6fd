/**
 * Learning about every page of a document, in the pool's lowest lane: how it differs from another version, and whether
 * it has text or annotations.
 *
 * <p>Everything here belongs to the UI thread. The document's listeners are told of every change.
 */
@NullMarked
package dev.riffle.document.compare;

import org.jspecify.annotations.NullMarked;
