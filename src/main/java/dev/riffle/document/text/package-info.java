/**
 * A document's text: the one source of it, its outline, its search, and copying.
 *
 * <p>Extracting and matching happen on workers. Everything else belongs to the UI thread.
 */
@NullMarked
package dev.riffle.document.text;

import org.jspecify.annotations.NullMarked;
