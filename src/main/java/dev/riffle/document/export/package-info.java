/**
 * Writing pages as image files, for the window and for {@code riffle render}.
 *
 * <p>Encoding and writing happen on workers, side by side. Everything else belongs to the UI thread.
 */
@NullMarked
package dev.riffle.document.export;

import org.jspecify.annotations.NullMarked;
