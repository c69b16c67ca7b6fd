/**
 * Printing through Java's print service, with pages that engines draw.
 *
 * <p>Finding printers and spooling block, and so run in the background. Everything else belongs to the UI thread.
 */
@NullMarked
package dev.riffle.document.print;

import org.jspecify.annotations.NullMarked;
