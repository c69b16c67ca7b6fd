/**
 * Riffle's page view and thumbnails as a control for other JavaFX programs. This package is the whole public surface.
 *
 * <p>As with any node, use a {@link dev.riffle.control.PdfView} on the JavaFX thread. None of its calls blocks.
 */
@NullMarked
package dev.riffle.control;

import org.jspecify.annotations.NullMarked;
