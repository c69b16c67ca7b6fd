/**
 * Finds and removes secrets in a file's objects, and makes the pictures that replace its pages. It runs in an engine, on the
 * thread that owns PDFium.
 */
@NullMarked
package dev.riffle.pdf.redact;

import org.jspecify.annotations.NullMarked;
