/**
 * What travels over an engine's standard input and output. Each request keeps both directions of its format in one
 * file. docs/architecture.md describes the conversation.
 *
 * <p>A reader or writer is used by one thread at a time. Whoever reads checks every count before it allocates.
 */
@NullMarked
package dev.riffle.protocol;

import org.jspecify.annotations.NullMarked;
