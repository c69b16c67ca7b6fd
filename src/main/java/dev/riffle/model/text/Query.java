package dev.riffle.model.text;

import static dev.riffle.model.text.FoldedText.MAYBE_HYPHEN;
import static dev.riffle.model.text.FoldedText.MAYBE_SPACE;

import dev.riffle.model.Sentences;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What to search for. It sees through ligatures, curly quotes, line breaks and the like: see {@link Folding}. */
public final class Query {
    public enum Option {
        MATCH_CASE,
        MATCH_ACCENTS,
        WHOLE_WORDS,
        REGEX
    }

    public static final int LONGEST = 1000;

    /** Completes "page 3: …". */
    public static final String TOO_COSTLY = "the regular expression would take too long on it";

    public static final Query NONE = new Query("", Set.of());

    private final String typed;
    private final Set<Option> options;
    private final Folding folding;
    private final String wanted;
    private final @Nullable Expression expression;

    /** Throws {@link IllegalArgumentException} if the text is too long, or is no regular expression and should be one. */
    public Query(String typed, Set<Option> options) {
        if (typed.length() > LONGEST) {
            throw new IllegalArgumentException("a search is at most " + LONGEST + " characters long");
        }
        boolean matchCase = options.contains(Option.MATCH_CASE);
        boolean onlyAccents = wanted(typed, Folding.of(matchCase, false)).isEmpty();
        this.typed = typed;
        this.options = Set.copyOf(options);
        this.folding = Folding.of(matchCase, onlyAccents || options.contains(Option.MATCH_ACCENTS));
        this.wanted = wanted(typed, folding);
        this.expression =
                options.contains(Option.REGEX) && !wanted.isEmpty() ? new Expression(typed, folding, matchCase) : null;
    }

    public String typed() {
        return typed;
    }

    public Set<Option> options() {
        return options;
    }

    public boolean isExpression() {
        return options.contains(Option.REGEX);
    }

    /** Plain text from a field that takes any length. Only its start counts. */
    public static Query ofTyped(String text) {
        return new Query(Sentences.start(text, LONGEST / 2), Set.of());
    }

    public Query with(Option option) {
        return new Query(
                typed, Stream.concat(options.stream(), Stream.of(option)).collect(Collectors.toSet()));
    }

    public boolean isEmpty() {
        return wanted.isEmpty();
    }

    /** The hits in a page's raw text, in order and without overlap. */
    public List<Span> findIn(String raw) {
        return tryToFindIn(raw).orElse(List.of());
    }

    /** The same, but empty if a regular expression would take too long on this text. */
    public Optional<List<Span>> tryToFindIn(String raw) {
        if (isEmpty()) {
            return Optional.of(List.of());
        }
        FoldedText text = new FoldedText(raw, folding);
        text.joinSpacedLetters();
        return expression == null
                ? Optional.of(findIn(raw, text))
                : expression.findIn(raw, text).map(matches -> hitsAmong(matches, raw, text));
    }

    /** The text has been folded as this query would fold it. */
    List<Span> findIn(String raw, FoldedText text) {
        List<Span> hits = new ArrayList<>();
        char first = wanted.charAt(0);
        for (int start = text.nextCandidate(first, 0);
                start < text.length();
                start = text.nextCandidate(first, start + 1)) {
            int end = endOfMatch(text, start);
            if (end > 0 && isWhole(raw, text, start, end)) {
                hits.add(inRaw(raw, text, start, end));
                start = end - 1;
            }
        }
        return hits;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Query query && typed.equals(query.typed) && options.equals(query.options);
    }

    @Override
    public int hashCode() {
        return Objects.hash(typed, options);
    }

    private List<Span> hitsAmong(List<Span> matches, String raw, FoldedText text) {
        List<Span> hits = new ArrayList<>();
        int reached = 0;
        for (Span match : matches) {
            if (match.start() >= reached && isWhole(raw, text, match.start(), match.end())) {
                hits.add(inRaw(raw, text, match.start(), match.end()));
                reached = match.end();
            }
        }
        return hits;
    }

    private static Span inRaw(String raw, FoldedText text, int start, int end) {
        int last = text.origin(end - 1);
        return new Span(text.origin(start), last + Character.charCount(raw.codePointAt(last)));
    }

    private int endOfMatch(FoldedText text, int start) {
        int at = start;
        for (int next = 0; next < wanted.length(); at++) {
            if (at == text.length()) {
                return -1;
            }
            char have = text.at(at);
            char want = wanted.charAt(next);
            if (have == want || (have == MAYBE_SPACE && want == ' ')) {
                next++;
            } else if (have == MAYBE_HYPHEN && want == '-') {
                next += wanted.startsWith("- ", next) ? 2 : 1;
            } else if (have != MAYBE_HYPHEN && have != MAYBE_SPACE && !isBetweenLetters(text, at)) {
                return -1;
            }
        }
        return at;
    }

    /** PDFium gives a soft hyphen as an ordinary one, so any hyphen within a word may be none. */
    private static boolean isBetweenLetters(FoldedText text, int at) {
        return text.at(at) == '-'
                && at > 0
                && at + 1 < text.length()
                && Character.isLetter(text.at(at - 1))
                && Character.isLetter(text.at(at + 1));
    }

    private boolean isWhole(String raw, FoldedText text, int start, int end) {
        if (end < text.length() && Folding.joinsPrevious(text.at(end))) {
            return false;
        }
        return !options.contains(Option.WHOLE_WORDS)
                || !((isInWord(text.at(start)) && goesOn(raw, text, start - 1))
                        || (isInWord(text.at(end - 1)) && goesOn(raw, text, end)));
    }

    /**
     * Whether a word goes on at this offset. It does at a hyphen that ends a line, which nearly always breaks a word.
     * It does not at a footnote's mark or a ™, though those fold to digits or letters.
     */
    private static boolean goesOn(String raw, FoldedText text, int at) {
        if (at < 0 || at >= text.length()) {
            return false;
        }
        int type = Character.getType(raw.codePointAt(text.origin(at)));
        return text.at(at) == MAYBE_HYPHEN
                || (isInWord(text.at(at)) && type != Character.OTHER_NUMBER && type != Character.OTHER_SYMBOL);
    }

    /** In a script without spaces, other than Korean, any character may begin a word. */
    private static boolean isInWord(char folded) {
        boolean korean = folded >= '\u1100' && folded <= '\u11FF';
        return (Character.isLetterOrDigit(folded)
                        || folded == '_'
                        || Character.getType(folded) == Character.NON_SPACING_MARK)
                && (korean || !Folding.isUnspaced(folded));
    }

    private static String wanted(String typed, Folding folding) {
        return new FoldedText(typed, folding)
                .toString()
                .replace(MAYBE_SPACE, ' ')
                .replace(MAYBE_HYPHEN, '-')
                .strip();
    }
}
