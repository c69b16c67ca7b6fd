/**
 * A document's marks and its form: what its files have, as the draft has changed it, and the edits that change it further. It runs on the UI thread.
 */
@NullMarked
package dev.riffle.document.marks;

import org.jspecify.annotations.NullMarked;
