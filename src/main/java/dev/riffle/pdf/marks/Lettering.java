package dev.riffle.pdf.marks;

import dev.riffle.model.Sentences;
import java.awt.Font;
import java.awt.geom.Rectangle2D;
import java.text.BreakIterator;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Sets text in boxes. The alignment is 0 for left, 1 for centred and 2 for right. Text that would not fit is made smaller, and never cut off. */
final class Lettering {
    /** Longer text is cut here, since no box could show it. */
    private static final int MOST_CHARS = 32_000;

    // As fractions of the size. They are Arial's, so that a window breaks and spaces lines alike.
    private static final double LEADING = 1.15;
    private static final double ASCENT = 0.905;

    private static final double SMALLEST_SIZE = 2;

    /** A piece of a paragraph that a line may end after, with its widths at a size of 1. */
    private record Word(String text, double width, double visibleWidth) {}

    private Lettering() {}

    /** The nearest installed font to one that a form or an annotation names, such as "Helv" or "TiBo". */
    static Font font(String name, double size) {
        String lower = name.toLowerCase(Locale.ROOT);
        int style = (lower.matches(".*(bo(?!ok)|bi$|-bd).*") ? Font.BOLD : 0)
                | (lower.matches(".*(it$|bi$|ob$|italic|oblique).*") ? Font.ITALIC : 0);
        List<String> families = lower.startsWith("co")
                ? List.of("Liberation Mono", "Courier New", Font.MONOSPACED)
                : lower.startsWith("ti")
                        ? List.of("Liberation Serif", "Times New Roman", Font.SERIF)
                        : List.of("Liberation Sans", "Arial", Font.SANS_SERIF);
        return families.stream()
                .map(family -> new Font(family, style, 1))
                .filter(font -> !font.getFamily().equals(Font.DIALOG))
                .findFirst()
                .orElseThrow()
                .deriveFont((float) size);
    }

    /** From the top of a box down, broken to its width. */
    static Letters paragraphs(String text, Font font, Rectangle2D box, int alignment) {
        double size = font.getSize2D();
        double widest = Math.max(1, box.getWidth()) / size;
        List<List<Word>> paragraphs = Stream.of(start(text).stripTrailing().split("\\R", -1))
                .map(paragraph -> wordsOf(paragraph.replace("\t", "    "), font, widest))
                .toList();
        List<String> lines = linesOf(paragraphs, widest);
        while (lines.size() > 1 && (lines.size() * LEADING - 0.25) * size > box.getHeight() && size > SMALLEST_SIZE) {
            size *= 0.95;
            lines = linesOf(paragraphs, box.getWidth() / size);
        }
        List<Letters.Letter> letters = new ArrayList<>();
        for (int at = 0; at < lines.size(); at++) {
            ShapedLine line = new ShapedLine(lines.get(at), font);
            letters.addAll(line.at(
                    box.getX() + (box.getWidth() - line.widthAt(size)) * alignment / 2,
                    box.getMaxY() - (ASCENT + at * LEADING) * size,
                    size));
        }
        return new Letters(letters);
    }

    /** On one line in the middle of a box's height, with about a space on either side. */
    static Letters line(String text, Font font, Rectangle2D box, int alignment) {
        ShapedLine line = new ShapedLine(Sentences.oneLine(start(text)), font);
        double margin = 0.28;
        double size = Math.min(font.getSize2D(), box.getWidth() / (line.widthAt(1) + 2 * margin));
        double spare = box.getWidth() - line.widthAt(size) - 2 * margin * size;
        return new Letters(
                line.at(box.getX() + margin * size + spare * alignment / 2, box.getCenterY() - 0.35 * size, size));
    }

    /** One character in each of a row of equal cells. */
    static Letters comb(String text, Font font, Rectangle2D box, int cells, int alignment) {
        int[] chars = Normalizer.normalize(start(text), Normalizer.Form.NFC)
                .codePoints()
                .toArray();
        if (chars.length > cells) {
            return line(text, font, box, alignment);
        }
        double cell = box.getWidth() / cells;
        int first = (cells - chars.length) * alignment / 2;
        List<Letters.Letter> letters = new ArrayList<>();
        for (int at = 0; at < chars.length; at++) {
            ShapedLine one = new ShapedLine(Character.toString(chars[at]), font);
            double size = Math.min(font.getSize2D(), cell / Math.max(0.01, one.widthAt(1)));
            letters.addAll(one.at(
                    box.getX() + (first + at + 0.5) * cell - one.widthAt(size) / 2,
                    box.getCenterY() - 0.35 * size,
                    size));
        }
        return new Letters(letters);
    }

    private static String start(String text) {
        return text.substring(0, Math.min(text.length(), MOST_CHARS));
    }

    /** A word that is wider than a line comes apart into its characters. */
    private static List<Word> wordsOf(String paragraph, Font font, double widest) {
        return pieces(paragraph, BreakIterator.getLineInstance(Locale.ROOT), font).stream()
                .flatMap(word -> word.visibleWidth() > widest
                        ? pieces(word.text(), BreakIterator.getCharacterInstance(Locale.ROOT), font).stream()
                        : Stream.of(word))
                .toList();
    }

    private static List<Word> pieces(String text, BreakIterator breaks, Font font) {
        breaks.setText(text);
        List<Word> words = new ArrayList<>();
        for (int start = 0, end = breaks.next(); end != BreakIterator.DONE; start = end, end = breaks.next()) {
            String word = text.substring(start, end);
            words.add(new Word(
                    word,
                    new ShapedLine(word, font).widthAt(1),
                    new ShapedLine(word.stripTrailing(), font).widthAt(1)));
        }
        return words;
    }

    private static List<String> linesOf(List<List<Word>> paragraphs, double widest) {
        List<String> lines = new ArrayList<>();
        for (List<Word> paragraph : paragraphs) {
            StringBuilder line = new StringBuilder();
            double width = 0;
            for (Word word : paragraph) {
                if (width > 0 && width + word.visibleWidth() > widest) {
                    lines.add(line.toString().stripTrailing());
                    line.setLength(0);
                    width = 0;
                }
                line.append(word.text());
                width += word.width();
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }
}
