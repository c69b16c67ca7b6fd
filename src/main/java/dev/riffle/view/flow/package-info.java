/**
 * A scrolling list of pages in which only the visible ones have nodes. Every view of pages is built on it.
 *
 * <p>Everything here runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.view.flow;

import org.jspecify.annotations.NullMarked;
