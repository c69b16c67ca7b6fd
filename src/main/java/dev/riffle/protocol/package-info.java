/**
 * What travels over an engine's standard input and output. Each request declares itself and its answer in one
 * file, as a {@link dev.riffle.protocol.Codec}.
 *
 * <p>The owner first sends a {@link dev.riffle.protocol.Grant}. Each call is then a request's name, a serial number, a
 * priority, whether memory is short, and the arguments. The engine sends {@link dev.riffle.protocol.Signal}s until one
 * ends the call. Passwords travel only on this pipe.
 *
 * <p>A reader or writer is used by one thread at a time. Whoever reads checks every count before it allocates.
 */
@NullMarked
package dev.riffle.protocol;

import org.jspecify.annotations.NullMarked;
