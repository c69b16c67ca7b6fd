/** Marks with their replies, as a list and an export show them. Safe on any thread. */
@NullMarked
package dev.riffle.model.comments;

import org.jspecify.annotations.NullMarked;
