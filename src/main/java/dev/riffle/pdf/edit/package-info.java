/**
 * Reads marks and fields from PDFBox's objects, and writes edits into them: for a save, and for PDFium to draw. It runs on PDFium's thread.
 */
@NullMarked
package dev.riffle.pdf.edit;

import org.jspecify.annotations.NullMarked;
