package dev.riffle.engine.child.marks;

import dev.riffle.engine.child.objects.Cos;
import dev.riffle.engine.child.objects.PageFrame;
import dev.riffle.model.Area;
import dev.riffle.model.PageSize;
import dev.riffle.model.Rotation;
import dev.riffle.model.Words;
import dev.riffle.model.text.PageText;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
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

    private static final double SPACE = 200;

    // As parts of a line's height.
    private static final double MOST_SLOPE = 0.3;
    private static final double WIDEST_GAP = 2;

    private final FontSubset font = new FontSubset();
    private final StringBuilder content = new StringBuilder("BT 3 Tr /" + FontSubset.RESOURCE + " 1 Tf\n");
    private final PageFrame frame;

    private InvisibleText(PageFrame frame) {
        this.frame = frame;
    }

    /** A form in the page's own coordinates. With no words it has a space, which tells that the page has been read. */
    public static COSStream formOf(Words words, PageFrame frame) throws IOException {
        InvisibleText text = new InvisibleText(frame);
        List<Words.Word> run = new ArrayList<>();
        for (Words.Word word : words.list()) {
            if (!run.isEmpty() && !text.continues(run, word)) {
                text.show(run);
                run.clear();
            }
            run.add(word);
        }
        text.show(run.isEmpty() ? List.of(new Words.Word(" ", new Area(0, 0, 0.01, 0.01), Rotation.NONE, true)) : run);
        COSDictionary resources = new COSDictionary();
        Cos.ensure(resources, COSName.FONT).setItem(FontSubset.RESOURCE, text.font.dictionary());
        COSStream form = MarkAppearance.formOf(text.content + "ET", frame.box(), resources);
        form.setItem(COSName.BBOX, Cos.arrayOf(frame.box()));
        return form;
    }

    private boolean continues(List<Words.Word> run, Words.Word word) {
        Words.Word last = run.get(run.size() - 1);
        Area first = asRead(run.get(0));
        Area next = asRead(word);
        double gap = Math.max(next.left() - asRead(last).right(), asRead(last).left() - next.right());
        return !last.endsLine()
                && word.turn() == last.turn()
                && Math.max(Math.abs(next.top() - first.top()), Math.abs(next.bottom() - first.bottom()))
                        <= MOST_SLOPE * first.height()
                && gap * aspectOf(word.turn()) <= WIDEST_GAP * first.height();
    }

    private void show(List<Words.Word> run) {
        Rotation turn = run.get(0).turn();
        Area line = run.stream().map(InvisibleText::asRead).reduce(Area::union).orElseThrow();
        // The font's units in the page's width.
        double units = (FontSubset.ASCENT - FontSubset.DESCENT) * aspectOf(turn) / Math.max(line.height(), 1e-4);
        AffineTransform place = frame.onto(
                new Area(line.left(), line.top(), line.left() + Glyph.EM / units, line.bottom()).turned(turn.inverse()),
                turn);
        place.scale(1, Glyph.EM / (FontSubset.ASCENT - FontSubset.DESCENT));
        place.translate(0, -FontSubset.DESCENT / Glyph.EM);
        double[] matrix = new double[6];
        place.getMatrix(matrix);
        Arrays.stream(matrix).forEach(part -> content.append(Pen.textOf(part)).append(' '));
        content.append("Tm[");
        double x = 0;
        for (Words.Word word : run.stream()
                .sorted(Comparator.comparingDouble(each -> asRead(each).left()))
                .toList()) {
            int[] letters = (PageText.isLeftwards(word.text()) ? new StringBuilder(word.text()).reverse() : word.text())
                    .codePoints()
                    .toArray();
            double width = WIDTH_STEP
                    * Math.max(
                            1,
                            Math.min(
                                    Math.rint(asRead(word).width() * units / Math.max(1, letters.length) / WIDTH_STEP),
                                    1000));
            double start = Math.rint((asRead(word).left() - line.left()) * units);
            content.append((long) (x - start)).append('<');
            Arrays.stream(letters).forEach(letter -> add(Character.toString(letter), width));
            if (!word.endsLine()) {
                add(" ", SPACE);
            }
            content.append('>');
            x = start + letters.length * width + (word.endsLine() ? 0 : SPACE);
        }
        content.append("]TJ\n");
    }

    /** PDFium passes over text whose glyphs have no extent. */
    private void add(String letter, double width) {
        content.append(HexFormat.of().toHexDigits((short)
                font.codeOf(new Glyph(letter + width, letter, new Rectangle2D.Double(0, 0, width, 700), width))));
    }

    private double aspectOf(Rotation turn) {
        PageSize size = turn.turn(frame.size());
        return size.widthPoints() / size.heightPoints();
    }

    private static Area asRead(Words.Word word) {
        return word.box().turned(word.turn());
    }
}
