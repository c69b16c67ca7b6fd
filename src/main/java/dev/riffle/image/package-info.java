/**
 * Turning pixels into image files. Engines do it for pages, so that their pixels never cross a pipe or burden the
 * window's heap. Safe on any thread.
 */
@NullMarked
package dev.riffle.image;

import org.jspecify.annotations.NullMarked;
