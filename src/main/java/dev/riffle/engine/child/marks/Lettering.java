package dev.riffle.engine.child.marks;

import dev.riffle.model.Sentences;
import java.awt.Font;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.text.AttributedString;
import java.util.Locale;
import java.util.Map;

/** Sets text as outlines. Java shapes it, orders it and finds a font for each script. */
final class Lettering {
    /** No box shows more. */
    private static final int MOST_CHARS = 10_000;

    private static final FontRenderContext EXACT = new FontRenderContext(null, true, true);
    private static final double LEADING = 1.16;

    private Lettering() {}

    /** The nearest installed font to one that a form or an annotation names, such as "Helv" or "TiBo". */
    static Font font(String name, double size, String text) {
        String lower = name.toLowerCase(Locale.ROOT);
        boolean fixed = lower.startsWith("co");
        boolean serif = lower.startsWith("ti");
        int style = (lower.matches(".*(bo|bi$).*") ? Font.BOLD : 0)
                | (lower.matches(".*(it$|bi$|ob$|italic|oblique).*") ? Font.ITALIC : 0);
        Font usual = new Font(fixed ? "Liberation Mono" : serif ? "Liberation Serif" : "Liberation Sans", style, 1);
        Font general = new Font(fixed ? Font.MONOSPACED : serif ? Font.SERIF : Font.SANS_SERIF, style, 1);
        return (usual.getFamily().startsWith("Liberation") && usual.canDisplayUpTo(text.replaceAll("\\s", "")) < 0
                        ? usual
                        : general)
                .deriveFont((float) size);
    }

    /** From the top of a box down, broken to its width. The alignment is 0 for left, 1 for centred and 2 for right. */
    static Shape paragraphs(String text, Font font, Rectangle2D box, int alignment) {
        Path2D letters = new Path2D.Double();
        double baseline = box.getMaxY() + (LEADING - 0.9) * font.getSize2D();
        for (String paragraph :
                text.substring(0, Math.min(text.length(), MOST_CHARS)).split("\\R", -1)) {
            LineBreakMeasurer lines = new LineBreakMeasurer(
                    new AttributedString(paragraph.isEmpty() ? " " : paragraph, Map.of(TextAttribute.FONT, font))
                            .getIterator(),
                    EXACT);
            for (TextLayout line = lines.nextLayout((float) Math.max(1, box.getWidth()));
                    line != null;
                    line = lines.nextLayout((float) Math.max(1, box.getWidth()))) {
                baseline -= LEADING * font.getSize2D();
                letters.append(
                        line.getOutline(place(
                                box.getX() + (box.getWidth() - line.getVisibleAdvance()) * alignment / 2, baseline, 1)),
                        false);
            }
        }
        return letters;
    }

    /** On one line in the middle of a box's height, and smaller than the font if it would not fit. */
    static Shape line(String text, Font font, Rectangle2D box, int alignment) {
        TextLayout line = new TextLayout(
                " " + Sentences.oneLine(text.substring(0, Math.min(text.length(), MOST_CHARS))) + " ", font, EXACT);
        double scale = Math.min(1, box.getWidth() / Math.max(0.001, line.getAdvance()));
        return line.getOutline(place(
                box.getX() + (box.getWidth() - scale * line.getAdvance()) * alignment / 2,
                box.getCenterY() - 0.35 * scale * font.getSize2D(),
                scale));
    }

    /** One character in each of a row of equal cells. */
    static Shape comb(String text, Font font, Rectangle2D box, int cells) {
        Path2D letters = new Path2D.Double();
        int[] chars = text.codePoints().limit(Math.min(cells, MOST_CHARS)).toArray();
        for (int at = 0; at < chars.length; at++) {
            // A cell is centred in room for the spaces that a line is set between.
            double middle = box.getX() + (at + 0.5) * box.getWidth() / cells;
            letters.append(
                    line(
                            Character.toString(chars[at]),
                            font,
                            new Rectangle2D.Double(
                                    middle - font.getSize2D(), box.getY(), 2 * font.getSize2D(), box.getHeight()),
                            1),
                    false);
        }
        return letters;
    }

    /** Java's y runs downwards, and a page's upwards. */
    private static AffineTransform place(double x, double baseline, double scale) {
        return new AffineTransform(scale, 0, 0, -scale, x, baseline);
    }
}
