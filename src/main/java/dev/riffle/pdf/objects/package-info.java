/**
 * Reads, with PDFBox, what a file says and PDFium has no call for. It is slow to start, so it is used only when needed.
 *
 * <p>It runs inside an engine, on one thread, so a hostile file costs only that process.
 */
@NullMarked
package dev.riffle.pdf.objects;

import org.jspecify.annotations.NullMarked;
