/**
 * Writes a PDF from the pages of others, on PDFBox's objects. PDFium cannot: it keeps what was removed, loses outlines
 * and forms on import, and hides a failed write.
 *
 * <p>It runs inside an engine, on one thread, so a hostile file costs only that process.
 */
@NullMarked
package dev.riffle.pdf.write;

import org.jspecify.annotations.NullMarked;
