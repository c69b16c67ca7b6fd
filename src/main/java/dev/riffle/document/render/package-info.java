/**
 * Turns what views want into jobs for engines, and keeps the pixels that come back.
 *
 * <p>Everything here belongs to the UI thread.
 */
@NullMarked
package dev.riffle.document.render;

import org.jspecify.annotations.NullMarked;
