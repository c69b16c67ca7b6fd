package dev.riffle.model;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.geometry.Rotation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words that were recognised on a page, in reading order. They are kept in one string, since a long scan has millions. */
public final class Words {
    /** The text has no {@link Gap}, and the gap that follows it is not empty. */
    public record Word(String text, Quad quad, String gap) {
        /** With the hyphen that its gap may stand for. */
        public String printed() {
            return gap.charAt(0) == Gap.HYPHEN ? text + "-" : text;
        }
    }

    public static final Words NONE = of(List.of());
    public static final int MOST = 100_000;
    public static final double STEPS = 10_000;

    private final String text;
    private final short[] numbers;
    private final boolean replacesLayer;

    /**
     * Throws {@link IllegalArgumentException} if the text and the numbers do not agree.
     *
     * @param text each word, and then its gap
     * @param numbers for each word its quad, in ten-thousandths of the page
     * @param replacesLayer whether they take the place of the invisible text that a scan has
     */
    public Words(String text, int[] numbers, boolean replacesLayer) {
        long count = IntStream.range(0, text.length())
                .filter(at -> endsWord(text, at))
                .count();
        if (count * Quad.NUMBERS != numbers.length) {
            throw new IllegalArgumentException("the words and their boxes are not as many");
        }
        this.text = text;
        this.replacesLayer = replacesLayer;
        this.numbers = new short[numbers.length];
        for (int at = 0; at < numbers.length; at++) {
            this.numbers[at] = (short) Math.max(Short.MIN_VALUE, Math.min(numbers[at], Short.MAX_VALUE));
        }
    }

    public static Words of(List<Word> words) {
        float[] quads = new float[Quad.NUMBERS * words.size()];
        IntStream.range(0, words.size()).forEach(at -> words.get(at).quad().putInto(quads, at));
        return new Words(
                words.stream().map(word -> word.text() + word.gap()).collect(Collectors.joining()),
                IntStream.range(0, quads.length)
                        .map(at -> (int) Math.round(quads[at] * STEPS))
                        .toArray(),
                false);
    }

    public Words replacingLayer() {
        return new Words(text, numbers(), true);
    }

    /** Where they lie once their page has been saved as it is now: straightened, cropped and turned. Those that the crop hides are left out. */
    public Words asSavedOn(Page page) {
        Raster shown = Raster.of(page, 1);
        Words tilted = tiltedAs(page);
        return page.crop().isWhole() && page.rotation() == Rotation.NONE
                ? tilted
                : with(
                        tilted.list().stream()
                                .filter(word -> page.crop().isWhole()
                                        || page.crop().touches(word.quad().bounds())),
                        shown::toShown);
    }

    /** Where they lie once a page's content has been straightened. */
    public Words tiltedAs(Page page) {
        double angle = Math.toRadians(page.edits().content().tilt());
        double shape = page.sizeInFile().widthPoints() / page.sizeInFile().heightPoints();
        Quad tilt = new Quad(
                        0.5, 0.5, Math.cos(angle), Math.sin(angle) * shape, -Math.sin(angle) / shape, Math.cos(angle))
                .part(Area.WHOLE.moved(-0.5, -0.5));
        return angle == 0 ? this : with(list().stream(), tilt::carry);
    }

    private Words with(Stream<Word> words, UnaryOperator<Quad> move) {
        Words moved = of(words.map(word -> new Word(word.text(), move.apply(word.quad()), word.gap()))
                .toList());
        return replacesLayer ? moved.replacingLayer() : moved;
    }

    public boolean replacesLayer() {
        return replacesLayer;
    }

    public boolean isEmpty() {
        return numbers.length == 0;
    }

    public String text() {
        return text;
    }

    public int[] numbers() {
        return IntStream.range(0, numbers.length).map(at -> numbers[at]).toArray();
    }

    public List<Word> list() {
        float[] quads = new float[numbers.length];
        IntStream.range(0, quads.length).forEach(at -> quads[at] = (float) (numbers[at] / STEPS));
        List<Word> words = new ArrayList<>();
        for (int start = 0, end = 0; end < text.length(); end++) {
            if (endsWord(text, end)) {
                int next = end + 1;
                while (next < text.length() && Gap.has(text.charAt(next))) {
                    next++;
                }
                words.add(new Word(
                        text.substring(start, end + 1), Quad.from(quads, words.size()), text.substring(end + 1, next)));
                start = next;
            }
        }
        return words;
    }

    /** Roughly what it takes in memory. */
    public long bytes() {
        return 100 + 2L * text.length() + 2L * numbers.length;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Words words
                && text.equals(words.text)
                && Arrays.equals(numbers, words.numbers)
                && replacesLayer == words.replacesLayer;
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    private static boolean endsWord(String text, int at) {
        return !Gap.has(text.charAt(at)) && at + 1 < text.length() && Gap.has(text.charAt(at + 1));
    }
}
