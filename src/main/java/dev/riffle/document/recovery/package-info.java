/**
 * The recovery journal: a document's unsaved edits on disk, with the files that they apply to. docs/recovery.md gives
 * the format.
 *
 * <p>{@link dev.riffle.document.recovery.Journal} is called on the UI thread. All else does I/O, on background threads.
 */
@NullMarked
package dev.riffle.document.recovery;

import org.jspecify.annotations.NullMarked;
