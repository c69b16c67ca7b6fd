/**
 * A page's text: matching it, selecting it, and making it fit for the clipboard. Safe on any thread.
 *
 * <p>Text is kept as PDFium gives it, with CR LF at line ends and U+0002 for a hyphen that breaks a word, so that an
 * offset means the same in a search hit, a selection and a list of character boxes.
 */
@NullMarked
package dev.riffle.model.text;

import org.jspecify.annotations.NullMarked;
