/**
 * Tells in a few milliseconds whether a file has anything that only PDFBox can read, so that ordinary files never wait
 * for that library to start. It decides nothing else, and whatever puzzles it counts as a yes.
 *
 * <p>Each object is used by one thread.
 */
@NullMarked
package dev.riffle.pdf.raw;

import org.jspecify.annotations.NullMarked;
