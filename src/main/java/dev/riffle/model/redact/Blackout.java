package dev.riffle.model.redact;

import dev.riffle.model.Gap;
import dev.riffle.model.Words;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.PlainText;
import dev.riffle.model.text.RawText;
import dev.riffle.model.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How one page is rebuilt.
 *
 * @param black what is painted black: the marks, grown to cover their ink
 * @param white words that a pale annotation hid, which must not come to light if that is removed
 * @param left the words that can still be seen
 * @param covered each stretch of text that goes, and all that the fields and notes beneath the marks say
 * @param wasRecognised whether some of the words come from recognition, and so may be wrong
 */
public record Blackout(List<Quad> black, List<Quad> white, Words left, List<String> covered, boolean wasRecognised) {
    /**
     * The marks, and all of each recognised word that one of them touches, since where its letters lie is only a guess.
     * In a script without spaces, that is a character more on each side.
     */
    public static List<Quad> widened(PageText text, List<Quad> marks) {
        int layer = RawText.layerOf(text.chars());
        List<Quad> widened = new ArrayList<>(marks);
        IntPredicate beneath = beneath(text, marks);
        for (PageText.Line word : text.words()) {
            if (word.span().start() >= layer
                    && IntStream.range(word.span().start(), word.span().end()).anyMatch(beneath)) {
                widened.add(
                        Gap.isUnspaced(text.chars().charAt(word.span().start()))
                                ? word.quad().part(new Area(-0.25, 0, 1.25, 1))
                                : word.quad());
            }
        }
        return widened;
    }

    /** The words of the body, without the characters beneath the marks, and without the words that cannot be seen. */
    public static Words left(PageText text, List<Quad> marks, Predicate<PageText.Line> isSeen) {
        BitSet kept = new BitSet();
        IntPredicate beneath = beneath(text, marks);
        text.words().stream()
                .filter(isSeen)
                .forEach(word -> kept.set(word.span().start(), word.span().end()));
        return Words.of(spansOf(text.bodyLength(), at -> kept.get(at) && !beneath.test(at)).stream()
                .flatMap(span -> text.wordsIn(span).stream())
                .limit(Words.MOST)
                .toList());
    }

    public static List<String> covered(PageText text, List<Quad> marks) {
        int body = text.bodyLength();
        IntPredicate beneath = beneath(text, marks);
        IntPredicate inAside = at -> at >= body
                && text.box(at).width() > 0
                && marks.stream().anyMatch(text.quad(at).inset(0.1)::touches);
        return Stream.concat(
                        spansOf(body, at -> Gap.has(text.chars().charAt(at)) || beneath.test(at)).stream(),
                        spansOf(text.chars().length(), inAside).stream())
                .flatMap(span -> PlainText.of(text.chars(span)).lines())
                .map(phrase -> PlainText.oneLine(phrase).strip())
                .filter(phrase -> !phrase.isEmpty() && !SecretHit.isComment(phrase))
                .toList();
    }

    /** By the middle of its quad, since those of neighbouring letters and lines overlap a little. */
    private static IntPredicate beneath(PageText text, List<Quad> marks) {
        ByRow<Quad> all = ByRow.of(marks);
        return at -> {
            Quad core = text.quad(at).inset(0.3);
            return !core.isEmpty() && all.near(core.bounds()).anyMatch(core::touches);
        };
    }

    private static List<Span> spansOf(int length, IntPredicate within) {
        List<Span> spans = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= length; at++) {
            if (at == length || !within.test(at)) {
                if (at > start) {
                    spans.add(new Span(start, at));
                }
                start = at + 1;
            }
        }
        return spans;
    }
}
