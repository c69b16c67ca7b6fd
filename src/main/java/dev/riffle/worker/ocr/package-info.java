/**
 * Recognises the words on a page, with the installed Tesseract. It runs in an engine, on the thread that owns PDFium.
 */
@NullMarked
package dev.riffle.worker.ocr;

import org.jspecify.annotations.NullMarked;
