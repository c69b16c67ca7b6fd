/** Points, areas and sizes on a page, as immutable values. Safe on any thread. */
@NullMarked
package dev.riffle.model.geometry;

import org.jspecify.annotations.NullMarked;
