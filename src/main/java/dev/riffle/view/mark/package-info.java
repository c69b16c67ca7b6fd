/**
 * Marking up: a file for each tool, what shows and edits a selected mark, and the list of comments. It runs on the JavaFX thread.
 */
@NullMarked
package dev.riffle.view.mark;

import org.jspecify.annotations.NullMarked;
