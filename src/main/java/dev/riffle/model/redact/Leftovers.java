package dev.riffle.model.redact;

import dev.riffle.model.Recognised;
import dev.riffle.model.Sentences;
import dev.riffle.model.Words;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.Secrets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Judges the words that were recognised on a redacted page. */
public final class Leftovers {
    private Leftovers() {}

    /**
     * A secret that the page still shows, if there is one. Recognition makes mistakes of its own, so a near match does not
     * count where the page's text has much the same words. Nor does the hit of an expression, if that text was typed. If it
     * was recognised, the mistake is as likely to be there.
     */
    public static Optional<String> in(Words seen, String text, boolean wasRecognised, Secrets wanted) {
        return SecretHits.on(
                        PageText.NONE, new Recognised(Recognised.Finding.READ, Words.NONE, seen, Words.NONE), wanted)
                .stream()
                .filter(hit -> (hit.kind() == SecretHit.Kind.EXACT
                                && (wasRecognised || !hit.query().isExpression()))
                        || !hasMuchTheSame(text, hit.quote()))
                .map(SecretHit::quote)
                .findFirst();
    }

    /** Word by word, since recognition may run together what the page's layout keeps apart. */
    private static boolean hasMuchTheSame(String text, String quote) {
        return Pattern.compile("\\s+")
                .splitAsStream(Sentences.start(quote, Query.LONGEST / 2))
                .filter(word -> Secrets.lettersIn(word) > 1)
                .map(word -> new Secrets(List.of(Secrets.queryFor(word))))
                .allMatch(
                        word -> word.occurIn(text) || !word.nearHitsIn(text, 0).isEmpty());
    }
}
