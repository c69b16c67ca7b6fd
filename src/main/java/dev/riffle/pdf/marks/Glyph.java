package dev.riffle.pdf.marks;

import java.awt.Shape;

/**
 * One shape of a font, at 1,000 units to the em and with y upwards.
 *
 * @param key the same for every use of this shape for this text
 * @param text what it stands for, which is empty for the second glyph of one character
 */
record Glyph(String key, String text, Shape outline, double advance) {
    static final double EM = 1000;
}
