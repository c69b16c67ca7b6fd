package dev.riffle.model.redact;

import dev.riffle.model.Sentences;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.model.text.Query;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** One place where a page has a secret. It becomes a mark, for the user to look over. */
public record SecretHit(Query query, Kind kind, List<Quad> quads, String quote) {
    public enum Kind {
        EXACT(""),
        /** The rest of a hit that began on the page before. */
        CONTINUED(""),
        NEAR("A near match"),
        ELSEWHERE("In a stamp, or out of sight"),
        /** The words go from the field or the note, and nothing becomes black. */
        MENTION("In a field or a note: ");

        private final String comment;

        Kind(String comment) {
            this.comment = comment;
        }
    }

    private static final int RED = 0xD81E2B;

    /** The words that a mark takes out of a field or a note, if it is that kind of mark. */
    public static Optional<String> mentionIn(String comment) {
        return Optional.of(comment)
                .filter(text -> text.startsWith(Kind.MENTION.comment))
                .map(text -> text.substring(Kind.MENTION.comment.length()));
    }

    /** Whether it is what one of these marks says, and so none of the document's words. */
    static boolean isComment(String text) {
        return Arrays.stream(Kind.values()).anyMatch(kind -> !kind.comment.isEmpty() && text.startsWith(kind.comment));
    }

    /** "6 hits on the pages, 1 of them a near match, and 2 in fields and notes". */
    public static String describe(List<SecretHit> hits) {
        Map<Kind, Long> counts = hits.stream().collect(Collectors.groupingBy(SecretHit::kind, Collectors.counting()));
        long near = counts.getOrDefault(Kind.NEAR, 0L);
        long mentions = counts.getOrDefault(Kind.MENTION, 0L);
        return Sentences.count(hits.size() - mentions - counts.getOrDefault(Kind.CONTINUED, 0L), "hit")
                + " on the pages"
                + (near == 0 ? "" : ", " + near + " of them " + (near == 1 ? "a near match" : "near matches"))
                + (mentions == 0 ? "" : ", and " + mentions + " in fields and notes");
    }

    public Mark toMark() {
        boolean mention = kind == Kind.MENTION;
        return Mark.create(
                        MarkKinds.REDACTION,
                        Figure.along(quads.stream().map(Quad::corners).toList(), 0),
                        RED,
                        Comment.NONE)
                .saying(kind.comment + (mention ? quote : ""))
                .quoting(mention ? "" : quote);
    }
}
