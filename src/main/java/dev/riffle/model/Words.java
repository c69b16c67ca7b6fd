package dev.riffle.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The words that were recognised on a page, in reading order. They are packed, since a long scan has millions. */
public final class Words {
    /** The turn is how the page must be turned for the word to be level. The text has no white space. */
    public record Word(String text, Area box, Rotation turn, boolean endsLine) {}

    public static final Words NONE = of(List.of());
    public static final int MOST = 100_000;
    public static final int NUMBERS_PER_WORD = 5;

    private static final double STEPS = 10_000;

    private final String text;
    private final short[] numbers;

    /**
     * Throws {@link IllegalArgumentException} if the two do not agree.
     *
     * @param text each word, and then a space or a line feed
     * @param numbers for each word its left, top, right and bottom in ten-thousandths of the page, and its quarter turns
     */
    public Words(String text, int[] numbers) {
        if (text.chars().filter(Words::isGap).count() * NUMBERS_PER_WORD != numbers.length) {
            throw new IllegalArgumentException("the words and their boxes are not as many");
        }
        this.text = text;
        this.numbers = new short[numbers.length];
        for (int at = 0; at < numbers.length; at++) {
            this.numbers[at] = (short) Math.max(0, Math.min(numbers[at], STEPS));
        }
    }

    public static Words of(List<Word> words) {
        return new Words(
                words.stream()
                        .map(word -> word.text() + (word.endsLine() ? '\n' : ' '))
                        .collect(Collectors.joining()),
                words.stream()
                        .flatMapToInt(word -> IntStream.of(
                                (int) Math.floor(word.box().left() * STEPS),
                                (int) Math.floor(word.box().top() * STEPS),
                                (int) Math.ceil(word.box().right() * STEPS),
                                (int) Math.ceil(word.box().bottom() * STEPS),
                                word.turn().quarterTurns()))
                        .toArray());
    }

    public String text() {
        return text;
    }

    public int[] numbers() {
        return IntStream.range(0, numbers.length).map(at -> numbers[at]).toArray();
    }

    public List<Word> list() {
        List<Word> words = new ArrayList<>();
        for (int start = 0, end = 0; end < text.length(); end++) {
            if (isGap(text.charAt(end))) {
                int at = NUMBERS_PER_WORD * words.size();
                words.add(new Word(
                        text.substring(start, end),
                        new Area(
                                numbers[at] / STEPS,
                                numbers[at + 1] / STEPS,
                                numbers[at + 2] / STEPS,
                                numbers[at + 3] / STEPS),
                        Rotation.of(numbers[at + 4]),
                        text.charAt(end) == '\n'));
                start = end + 1;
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
        return other instanceof Words words && text.equals(words.text) && Arrays.equals(numbers, words.numbers);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    private static boolean isGap(int character) {
        return character == ' ' || character == '\n';
    }
}
