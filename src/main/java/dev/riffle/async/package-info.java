/**
 * Background work: an executor with lanes, cancellation, replies to a UI thread, and a mailbox. It knows neither PDF
 * nor JavaFX. docs/async.md gives the guarantees.
 *
 * <p>Every public method may be called from any thread. No callback runs under a lock.
 */
@NullMarked
package dev.riffle.async;

import org.jspecify.annotations.NullMarked;
