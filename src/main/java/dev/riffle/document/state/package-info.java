/**
 * What a document is at one moment, as immutable values, and how its changes are told. The document and its features
 * share these.
 *
 * <p>The values are safe on any thread. All else belongs to the UI thread.
 */
@NullMarked
package dev.riffle.document.state;

import org.jspecify.annotations.NullMarked;
