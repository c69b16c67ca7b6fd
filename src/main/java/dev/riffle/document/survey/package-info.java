/**
 * Learning one thing about every page of a document, in the pool's lowest lane.
 *
 * <p>Everything here belongs to the UI thread.
 */
@NullMarked
package dev.riffle.document.survey;

import org.jspecify.annotations.NullMarked;
