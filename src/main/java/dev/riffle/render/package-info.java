/** Draws pages and reads their text without a window. All of it is public, and safe on any thread. */
@NullMarked
package dev.riffle.render;

import org.jspecify.annotations.NullMarked;
