/**
 * Printing: a PDF of the chosen pages for CUPS or a file, and pictures where there can be no PDF.
 *
 * <p>Finding printers and spooling block, and so run in the background. Everything else belongs to the UI thread.
 */
@NullMarked
package dev.riffle.document.print;

import org.jspecify.annotations.NullMarked;
