/**
 * An open document: turns what views want into tasks for engines, and keeps the pixels that come back. It uses no
 * JavaFX, so it runs, and is tested, without a window.
 *
 * <p>Everything here belongs to the thread of the document's {@link dev.riffle.async.UiLoop}, except where a class says
 * otherwise.
 */
@NullMarked
package dev.riffle.document;

import org.jspecify.annotations.NullMarked;
