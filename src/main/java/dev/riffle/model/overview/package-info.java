/**
 * What an overview shows of a document. Immutable, and so safe on any thread.
 */
@NullMarked
package dev.riffle.model.overview;

import org.jspecify.annotations.NullMarked;
