package dev.riffle.model.reading;

import dev.riffle.model.Gap;
import dev.riffle.model.Words;
import dev.riffle.model.geometry.PageSize;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Some characters in reading order, with gaps between their words. */
public final class Arrangement {
    private final String chars;
    private final List<Piece.Placed> order;

    /** The pieces are in the order of drawing. */
    public Arrangement(String chars, List<Piece> pieces) {
        this.chars = chars;
        order = ReadingOrder.of(chars, pieces);
    }

    /** Lays out loose words on a page. Of their gaps, it only counts whether they join a word to the next. */
    public static Words of(List<Words.Word> words, PageSize size) {
        StringBuilder chars = new StringBuilder();
        List<Piece> pieces = new ArrayList<>();
        for (Words.Word word : words) {
            int start = chars.length();
            pieces.add(new Piece(
                    start,
                    start + word.printed().length(),
                    word.quad().scaled(size.widthPoints(), size.heightPoints())));
            chars.append(word.printed()).append(word.gap().charAt(0) == Gap.JOIN ? Gap.JOIN : ' ');
        }
        List<Words.Word> arranged = new ArrayList<>();
        int lineStart = 0;
        for (Piece.Placed placed : new Arrangement(chars.toString(), pieces).order) {
            String gap = placed.gap().isEmpty() ? String.valueOf(Gap.JOIN) : placed.gap();
            arranged.add(new Words.Word(
                    chars.substring(placed.piece().start(), endOf(placed)),
                    placed.piece().quad().scaled(1 / size.widthPoints(), 1 / size.heightPoints()),
                    gap));
            if (Gap.endsLine(gap.charAt(0))) {
                orderAsRead(arranged.subList(lineStart, arranged.size()));
                lineStart = arranged.size();
            }
        }
        return Words.of(arranged);
    }

    /** Turns round the words of Hebrew and Arabic in a line that is given from the left. The gaps stay where they are. */
    private static void orderAsRead(List<Words.Word> line) {
        List<Boolean> leftwards = line.stream()
                .map(word -> Run.isLeftwards(word.text().charAt(0)))
                .toList();
        int others = 2 * Collections.frequency(leftwards, true) > line.size() ? 2 : 0;
        byte[] levels = new byte[line.size()];
        IntStream.range(0, levels.length).forEach(at -> levels[at] = (byte) (leftwards.get(at) ? 1 : others));
        Words.Word[] read = line.toArray(Words.Word[]::new);
        Bidi.reorderVisually(levels, 0, read, 0, read.length);
        IntStream.range(0, read.length)
                .forEach(at -> line.set(
                        at,
                        new Words.Word(
                                read[at].text(), read[at].quad(), line.get(at).gap())));
    }

    /** It ends with a gap, unless it is empty. */
    public String text() {
        StringBuilder text = new StringBuilder(chars.length());
        for (Piece.Placed placed : order) {
            text.append(chars, placed.piece().start(), endOf(placed)).append(placed.gap());
        }
        return text.toString();
    }

    /** For each character of the text its first offset, or -1 if it is a gap that was not drawn. */
    public IntStream origins() {
        return order.stream()
                .flatMapToInt(placed -> IntStream.concat(
                        IntStream.range(placed.piece().start(), placed.piece().end()),
                        IntStream.generate(() -> -1)
                                .limit(placed.gap().length() - (placed.piece().end() - endOf(placed)))));
    }

    private static int endOf(Piece.Placed placed) {
        return placed.piece().end() - (!placed.gap().isEmpty() && placed.gap().charAt(0) == Gap.HYPHEN ? 1 : 0);
    }
}
