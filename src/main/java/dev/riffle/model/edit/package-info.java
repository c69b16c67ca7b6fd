/**
 * A document as it has been edited, and the edits that lead there. Immutable, and so safe on any thread.
 */
@NullMarked
package dev.riffle.model.edit;

import org.jspecify.annotations.NullMarked;
