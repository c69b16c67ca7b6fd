/**
 * Checks a file's digital signatures, with Bouncy Castle and Java's own PKIX. It uses only what the file and the request hold, and never
 * the network. It runs inside an engine, on one thread.
 */
@NullMarked
package dev.riffle.pdf.signature;

import org.jspecify.annotations.NullMarked;
