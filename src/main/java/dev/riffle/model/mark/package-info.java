/** Marks as immutable values, with one file for each kind. Safe on any thread. */
@NullMarked
package dev.riffle.model.mark;

import org.jspecify.annotations.NullMarked;
