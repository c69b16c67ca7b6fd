package dev.riffle.model;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What came of looking at the ink of a page that its own text does not account for.
 *
 * @param words those to add to the page's text
 * @param seen all that were recognised, also where the page has them already
 * @param elsewhere those in annotations such as stamps, and in what the page hides
 */
public record Recognised(Finding finding, Words words, Words seen, Words elsewhere) {
    public enum Finding {
        /** The page's own text is all the writing that it shows. */
        TEXT,
        /** Its pictures were recognised before, and it has their words as invisible text. */
        LAYER,
        READ,
        /** It has ink, but no words could be made out. */
        UNREAD
    }

    /** What a page is looked at for. */
    public enum Purpose {
        /** Words that were recognised before are trusted. */
        MISSING_WORDS,
        /** They are replaced. */
        AGAIN,
        /** They are compared with the ink, and what the page hides is read too. */
        REDACTION,
        /** The page's pixels are read, whatever its text says. */
        CHECK
    }

    public static Recognised nothing(Finding finding) {
        return new Recognised(finding, Words.NONE, Words.NONE, Words.NONE);
    }

    /** With the words that the page has when all its layers are on. */
    public Recognised withHidden(Recognised all) {
        List<Words.Word> shown =
                Stream.concat(seen.list().stream(), elsewhere.list().stream()).toList();
        Stream<Words.Word> hidden = Stream.concat(all.seen.list().stream(), all.elsewhere.list().stream())
                .filter(word -> shown.stream()
                        .noneMatch(own ->
                                own.text().equals(word.text()) && own.quad().hasMiddleOf(word.quad())));
        return new Recognised(
                finding,
                words,
                seen,
                Words.of(Stream.concat(elsewhere.list().stream(), hidden)
                        .limit(Words.MOST)
                        .toList()));
    }

    public Recognised moved(UnaryOperator<Words> move) {
        return new Recognised(finding, move.apply(words), move.apply(seen), move.apply(elsewhere));
    }

    /** Roughly what it takes in memory. */
    public long bytes() {
        return words.bytes() + seen.bytes() + elsewhere.bytes();
    }
}
