/**
 * Makes pictures smaller.
 *
 * <p>It runs on an engine's PDFium thread.
 */
@NullMarked
package dev.riffle.pdf.shrink;

import org.jspecify.annotations.NullMarked;
