/**
 * Work on the text of many pages: searching it and copying it.
 *
 * <p>Extracting and matching happen on workers. Everything else belongs to the UI thread.
 */
@NullMarked
package dev.riffle.document.text;

import org.jspecify.annotations.NullMarked;
