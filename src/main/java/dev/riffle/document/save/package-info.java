/**
 * Saving a draft as a file, so that nothing is lost: written beside its target, read back, and only then moved
 * into place.
 *
 * <p>The file work happens on a worker. Everything else belongs to the UI thread.
 */
@NullMarked
package dev.riffle.document.save;

import org.jspecify.annotations.NullMarked;
