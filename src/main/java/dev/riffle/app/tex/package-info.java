/**
 * SyncTeX: from a line of a TeX source to its place in the PDF, and back. Its actions run on the JavaFX thread, and what starts a program in the background.
 */
@NullMarked
package dev.riffle.app.tex;

import org.jspecify.annotations.NullMarked;
