package dev.riffle.pdf.marks;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** One line of text as glyphs, from left to right, at a size of {@link Glyph#EM}. Java shapes it, orders it and finds a font for each script. */
final class ShapedLine {
    private static final FontRenderContext EXACT = new FontRenderContext(null, true, true);

    /** Java's code for the second character of a ligature, and for one that is not drawn. */
    private static final int INVISIBLE = 0xFFFE;

    private record Run(int start, int end, Font font) {}

    private final char[] chars;
    private final Font usual;
    private final Font general;
    private final List<Letters.Letter> letters = new ArrayList<>();
    private double advance;

    ShapedLine(String text, Font font) {
        chars = text.toCharArray();
        usual = font.deriveFont((float) Glyph.EM);
        general = new Font(Font.SANS_SERIF, font.getStyle(), (int) Glyph.EM);
        Bidi bidi = new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
        int count = text.isEmpty() ? 0 : bidi.getRunCount();
        byte[] levels = new byte[count];
        Integer[] order = new Integer[count];
        for (int run = 0; run < count; run++) {
            levels[run] = (byte) bidi.getRunLevel(run);
            order[run] = run;
        }
        if (count > 1) {
            Bidi.reorderVisually(levels, 0, order, 0, count);
        }
        for (int run : order) {
            boolean leftwards = bidi.getRunLevel(run) % 2 == 1;
            List<Run> parts = byFont(bidi.getRunStart(run), bidi.getRunLimit(run));
            if (leftwards) {
                Collections.reverse(parts);
            }
            parts.forEach(part -> add(part, leftwards));
        }
    }

    /** In points. */
    double widthAt(double size) {
        return advance * size / Glyph.EM;
    }

    List<Letters.Letter> at(double x, double baseline, double size) {
        double scale = size / Glyph.EM;
        return letters.stream()
                .map(letter ->
                        new Letters.Letter(letter.glyph(), x + scale * letter.x(), baseline + scale * letter.y(), size))
                .toList();
    }

    /** An accent or a joiner stays with its letter. */
    private List<Run> byFont(int start, int end) {
        List<Run> runs = new ArrayList<>();
        for (int at = start; at < end; ) {
            int character = Character.codePointAt(chars, at, end);
            int next = at + Character.charCount(character);
            Run last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
            Font font = usual.canDisplay(character) ? usual : general;
            boolean attached = Character.getType(character) == Character.NON_SPACING_MARK
                    || Character.getType(character) == Character.FORMAT;
            if (last != null
                    && (last.font().equals(font) || (attached && last.font().canDisplay(character)))) {
                runs.set(runs.size() - 1, new Run(last.start(), next, last.font()));
            } else {
                runs.add(new Run(at, next, font));
            }
            at = next;
        }
        return runs;
    }

    private void add(Run run, boolean leftwards) {
        GlyphVector glyphs = run.font()
                .layoutGlyphVector(
                        EXACT,
                        chars,
                        run.start(),
                        run.end(),
                        leftwards ? Font.LAYOUT_RIGHT_TO_LEFT : Font.LAYOUT_LEFT_TO_RIGHT);
        int[] shown = IntStream.range(0, glyphs.getNumGlyphs())
                .filter(at -> (glyphs.getGlyphCode(at) & INVISIBLE) != INVISIBLE)
                .toArray();
        NavigableSet<Integer> starts = new TreeSet<>(Set.of(run.end() - run.start()));
        Arrays.stream(shown).map(glyphs::getGlyphCharIndex).forEach(starts::add);
        Set<Integer> spoken = new HashSet<>();
        for (int at : shown) {
            int start = glyphs.getGlyphCharIndex(at);
            int end = Objects.requireNonNullElse(starts.higher(start), start);
            String text = spoken.add(start) ? new String(chars, run.start() + start, end - start) : "";
            Point2D place = glyphs.getGlyphPosition(at);
            // Java's y runs downwards, and a page's upwards.
            Glyph glyph = new Glyph(
                    run.font().getFontName() + " " + glyphs.getGlyphCode(at) + " " + text,
                    text,
                    new AffineTransform(1, 0, 0, -1, -place.getX(), place.getY())
                            .createTransformedShape(glyphs.getGlyphOutline(at)),
                    glyphs.getGlyphMetrics(at).getAdvance());
            letters.add(new Letters.Letter(glyph, advance + place.getX(), -place.getY(), Glyph.EM));
        }
        advance += glyphs.getGlyphPosition(glyphs.getNumGlyphs()).getX();
    }
}
