/**
 * Pure logic about marks: what is hit, how a stroke is smoothed, and how comments are listed. Any thread may use it.
 */
@NullMarked
package dev.riffle.model.mark;

import org.jspecify.annotations.NullMarked;
