/** Finds a page's lines, columns, cells and paragraphs from where its words lie. Safe on any thread. */
@NullMarked
package dev.riffle.model.reading;

import org.jspecify.annotations.NullMarked;
