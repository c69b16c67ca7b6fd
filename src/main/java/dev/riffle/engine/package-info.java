/**
 * The window's side of an engine: a child process that holds one PDFium document.
 *
 * <p>An {@link dev.riffle.engine.Engine} belongs to one worker thread, which blocks while the process works. Other
 * threads reach it only through cancellation tokens.
 */
@NullMarked
package dev.riffle.engine;

import org.jspecify.annotations.NullMarked;
