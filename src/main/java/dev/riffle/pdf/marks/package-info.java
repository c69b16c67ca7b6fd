/**
 * Draws annotations that come without an appearance, from what they say about themselves. The result is a content stream
 * in the page's own coordinates. Letters are outlines on screen and an embedded font in a file, so any script works.
 *
 * <p>It runs inside an engine, on one thread.
 */
@NullMarked
package dev.riffle.pdf.marks;

import org.jspecify.annotations.NullMarked;
