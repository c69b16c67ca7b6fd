/** What can be told from the pixels of a scanned page. Pure, and so safe on any thread. */
@NullMarked
package dev.riffle.model.scan;

import org.jspecify.annotations.NullMarked;
