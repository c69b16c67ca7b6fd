/**
 * The one owner of an open file's state. It uses no JavaFX, so it runs, and is tested, without a window. Its features
 * are in the packages beneath, and widgets only observe it.
 *
 * <p>Everything here belongs to the thread of the document's {@link dev.riffle.async.UiLoop}, except where a class says
 * otherwise.
 */
@NullMarked
package dev.riffle.document;

import org.jspecify.annotations.NullMarked;
