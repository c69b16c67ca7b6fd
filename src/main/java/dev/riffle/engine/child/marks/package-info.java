/**
 * Draws annotations that come without an appearance, from what they say about themselves. The result is a content stream
 * in the page's own coordinates. Its letters are outlines, so it needs no font, and any script works.
 *
 * <p>It runs inside an engine, on one thread.
 */
@NullMarked
package dev.riffle.engine.child.marks;

import org.jspecify.annotations.NullMarked;
