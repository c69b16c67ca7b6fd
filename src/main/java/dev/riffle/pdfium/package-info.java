/**
 * PDFium behind closeable wrappers. Raw handles never leave this package, and it is loaded only inside an engine.
 *
 * <p>PDFium allows one call at a time in a process, even on different documents. Use all of this from one thread.
 */
@NullMarked
package dev.riffle.pdfium;

import org.jspecify.annotations.NullMarked;
