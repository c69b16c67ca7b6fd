/**
 * Immutable values and pure logic: pages, their geometry and their layout. Safe on any thread.
 *
 * <p>An <em>index</em> is a page's place in its file and a <em>position</em> its place in the document on show; both
 * count from 0. A <em>number</em> is what people see, and counts from 1. Lengths are device pixels unless a name or a
 * type says points.
 */
@NullMarked
package dev.riffle.model;

import org.jspecify.annotations.NullMarked;
