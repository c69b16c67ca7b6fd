package dev.riffle.pdf.marks;

import dev.riffle.model.Gap;
import dev.riffle.model.Words;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.text.PageText;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.PageFrame;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.DoubleStream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/**
 * Words as text that can be found and selected but is not drawn, each over its picture. The words of a line are shown in one
 * go, since PDFium would otherwise sort them from the left, even on a page that is upside down.
 */
public final class InvisibleText {
    /** A letter gets a glyph for each width that it is needed in. Widths are rounded to a multiple of this. */
    private static final double WIDTH_STEP = 20;

    /** The cosine of ten degrees. */
    private static final double NEARLY_LEVEL = 0.985;

    private static final double SPACE = 200;
    private static final double LINE_HEIGHT = FontSubset.ASCENT - FontSubset.DESCENT;

    // As parts of a line's height.
    private static final double MOST_SLOPE = 0.15;
    private static final double WIDEST_GAP = 2;

    private final FontSubset font = new FontSubset();
    private final StringBuilder content = new StringBuilder("BT 3 Tr /" + FontSubset.RESOURCE + " 1 Tf\n");

    private InvisibleText() {}

    /** A form in the page's own coordinates. There is at least one word. */
    public static COSStream formOf(Words words, PageFrame frame) throws IOException {
        InvisibleText text = new InvisibleText();
        List<Words.Word> run = new ArrayList<>();
        for (Words.Word shown : words.list()) {
            Words.Word word =
                    new Words.Word(shown.text(), levelled(frame.space().toPage(shown.quad())), shown.gap());
            if (!run.isEmpty() && !continues(run, word)) {
                text.show(run);
                run.clear();
            }
            if (!word.quad().isEmpty()) {
                run.add(word);
            }
        }
        if (!run.isEmpty()) {
            text.show(run);
        }
        COSDictionary resources = new COSDictionary();
        Cos.ensure(resources, COSName.FONT).setItem(FontSubset.RESOURCE, text.font.dictionary());
        COSStream form = MarkAppearance.formOf(text.content + "ET", frame.box(), resources);
        form.setItem(COSName.BBOX, Cos.arrayOf(frame.box()));
        return form;
    }

    /** Poppler cuts slightly slanted words into pieces. So a tilted scan's words are level, and go up or down in steps. */
    private static Quad levelled(Quad word) {
        double across = Math.rint(word.alongX() / word.width());
        double up = Math.rint(word.alongY() / word.width());
        if (Math.abs(word.alongX() * across + word.alongY() * up) < NEARLY_LEVEL * word.width() || across * up != 0) {
            return word;
        }
        Quad axes = new Quad(word.middleX(), word.middleY(), across, up, up, -across);
        return axes.part(new Area(-word.width() / 2, -word.height() / 2, word.width() / 2, word.height() / 2));
    }

    private static boolean continues(List<Words.Word> run, Words.Word word) {
        Words.Word last = run.get(run.size() - 1);
        Area next = last.quad().placeOf(word.quad());
        double gap = Math.max(next.left() - 1, -next.right()) * last.quad().width();
        Area level = run.get(0).quad().placeOf(word.quad());
        return !Gap.endsLine(last.gap().charAt(0))
                && Math.max(Math.abs(level.top()), Math.abs(level.bottom() - 1)) <= MOST_SLOPE
                && gap <= WIDEST_GAP * last.quad().height();
    }

    private void show(List<Words.Word> run) {
        // The widest word's angle is the least rounded.
        Quad widest = run.stream()
                .map(Words.Word::quad)
                .max(Comparator.comparingDouble(Quad::width))
                .orElseThrow();
        Quad line = widest.part(run.stream()
                .map(word -> widest.placeOf(word.quad()))
                .map(place -> new Area(place.left(), 0, place.right(), 1))
                .reduce(Area.WHOLE, Area::union));
        // The font's units in the line's width.
        double units = LINE_HEIGHT * line.width() / line.height();
        Quad em = line.carry(
                new Quad(0, FontSubset.ASCENT / LINE_HEIGHT, Glyph.EM / units, 0, 0, -Glyph.EM / LINE_HEIGHT));
        DoubleStream.of(em.alongX(), em.alongY(), em.downX(), em.downY(), em.x(), em.y())
                .forEach(part -> content.append(Pen.textOf(part)).append(' '));
        content.append("Tm[");
        List<Words.Word> seen = run.stream()
                .sorted(Comparator.comparingDouble(
                        each -> line.placeOf(each.quad()).left()))
                .toList();
        double x = 0;
        for (int at = 0; at < seen.size(); at++) {
            Words.Word word = seen.get(at);
            Area place = line.placeOf(word.quad());
            boolean joined = word.gap().charAt(0) == Gap.JOIN;
            // Readers take any room between two words for a space.
            double right = joined && at + 1 < seen.size()
                    ? line.placeOf(seen.get(at + 1).quad()).left()
                    : place.right();
            int[] letters = (PageText.isLeftwards(word.text())
                            ? new StringBuilder(word.printed()).reverse()
                            : word.printed())
                    .codePoints()
                    .toArray();
            double start = at > 0 && seen.get(at - 1).gap().charAt(0) == Gap.JOIN ? x : Math.rint(place.left() * units);
            double width = WIDTH_STEP
                    * Math.max(1, Math.min(Math.rint((right * units - start) / letters.length / WIDTH_STEP), 1000));
            content.append((long) (x - start)).append('<');
            Arrays.stream(letters).forEach(letter -> add(Character.toString(letter), width));
            boolean spaced = !joined && (at + 1 < seen.size() || word.gap().equals(Gap.SPACE));
            if (spaced) {
                add(" ", SPACE);
            }
            content.append('>');
            x = start + letters.length * width + (spaced ? SPACE : 0);
        }
        content.append("]TJ\n");
    }

    /** PDFium passes over text whose glyphs have no extent, and takes a font's height from its glyphs. */
    private void add(String letter, double width) {
        Rectangle2D outline = new Rectangle2D.Double(0, FontSubset.DESCENT, width, LINE_HEIGHT);
        content.append(
                HexFormat.of().toHexDigits((short) font.codeOf(new Glyph(letter + width, letter, outline, width))));
    }
}
