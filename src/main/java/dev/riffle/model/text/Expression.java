package dev.riffle.model.text;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/**
 * A regular expression, matched against folded text. RE2 never backtracks, and the work on one page is counted besides, so
 * no expression can hang a search.
 */
final class Expression {
    /** Characters read, times the size of the program. It is about a third of a second. */
    private static final long MOST_STEPS = 20_000_000;

    private static final int LARGEST_PROGRAM = 2000;

    private static final java.util.regex.Pattern GROUP_REPEAT =
            java.util.regex.Pattern.compile("\\)\\{(?:\\d+,)?(\\d{1,9}),?}");

    /** An escape, a named class, or one character. */
    private static final java.util.regex.Pattern TOKEN =
            java.util.regex.Pattern.compile("(?s)\\\\Q.*?(?:\\\\E|$)|\\\\.|\\[:\\^?\\w+:]|\\[\\^?]?|.");

    private final Pattern pattern;

    /** Throws {@link IllegalArgumentException}, with a message for people, if it is wrong or too large. */
    Expression(String typed, Folding folding, boolean matchCase) {
        // Repeats are written out, so nested ones could fill the memory before their size is known.
        double copies = GROUP_REPEAT
                .matcher(typed)
                .results()
                .mapToDouble(repeat -> Math.max(1, Integer.parseInt(repeat.group(1))))
                .reduce(1, (one, other) -> one * other);
        if (copies > LARGEST_PROGRAM) {
            throw tooLarge();
        }
        try {
            pattern = Pattern.compile(
                    translated(typed, folding), Pattern.MULTILINE | (matchCase ? 0 : Pattern.CASE_INSENSITIVE));
        } catch (PatternSyntaxException wrong) {
            boolean looksAround = Stream.of("(?=", "(?!", "(?<=", "(?<!").anyMatch(typed::contains)
                    || typed.matches("(?s).*\\\\[1-9].*");
            throw new IllegalArgumentException(
                    looksAround
                            ? "a regular expression cannot look ahead, look behind or refer back"
                            : "the regular expression has a mistake: " + wrong.getDescription(),
                    wrong);
        }
        if (pattern.programSize() > LARGEST_PROGRAM) {
            throw tooLarge();
        }
    }

    /**
     * Spans of the folded text, in order. They may overlap, since a gap that may be none is tried both ways. Empty if it
     * would take too long.
     */
    Optional<List<Span>> findIn(String raw, FoldedText text) {
        List<Span> found = new ArrayList<>();
        try {
            Spelling joined = new Spelling(raw, text, false);
            addMatches(joined, found);
            if (joined.length() < text.length()) {
                addMatches(new Spelling(raw, text, true), found);
            }
        } catch (CancellationException tooLong) {
            return Optional.empty();
        }
        found.sort(Comparator.comparingInt(Span::start).thenComparingInt(span -> -span.end()));
        return Optional.of(found);
    }

    private void addMatches(Spelling spelling, List<Span> found) {
        for (Matcher match = pattern.matcher(spelling); match.find(); ) {
            if (match.end() > match.start()) {
                found.add(new Span(spelling.offsets[match.start()], spelling.offsets[match.end() - 1] + 1));
            }
        }
    }

    /** Its letters are folded as the text is, a space also matches a line break, and a word may be in any script. */
    private static String translated(String typed, Folding folding) {
        StringBuilder result = new StringBuilder();
        boolean inClass = false;
        for (String token : TOKEN.matcher(Normalizer.normalize(typed, Normalizer.Form.NFC))
                .results()
                .map(MatchResult::group)
                .toList()) {
            inClass = token.startsWith("[") || (inClass && !token.equals("]"));
            String members = token.equals(" ") ? "\\s" : token.equals("\\w") ? "\\pL\\pM\\pN_" : "";
            if (!members.isEmpty()) {
                result.append(inClass ? members : "[" + members + "]");
            } else if (token.equals("\\W") && !inClass) {
                result.append("[^\\pL\\pM\\pN_]");
            } else if (token.codePointAt(0) > '~') {
                String folded = Pattern.quote(folding.fold(token.codePointAt(0)));
                result.append(inClass ? folded.replace("-", "\\-") : "(?:" + folded + ")");
            } else {
                result.append(token);
            }
        }
        return result.toString();
    }

    private static IllegalArgumentException tooLarge() {
        return new IllegalArgumentException("the regular expression repeats too much");
    }

    /** Folded text with its line breaks, and with or without the gaps that may be none. It counts what is read of it. */
    private final class Spelling implements CharSequence {
        private final StringBuilder chars = new StringBuilder();
        private final int[] offsets;
        private long readsLeft = MOST_STEPS / pattern.programSize();

        Spelling(String raw, FoldedText text, boolean withGaps) {
            offsets = new int[text.length()];
            for (int at = 0; at < text.length(); at++) {
                char next = text.at(at);
                boolean isGap = next == FoldedText.MAYBE_HYPHEN || next == FoldedText.MAYBE_SPACE;
                if (withGaps || !isGap) {
                    offsets[chars.length()] = at;
                    chars.append(
                            isGap
                                    ? (next == FoldedText.MAYBE_HYPHEN ? '-' : ' ')
                                    : next == ' ' && endsLine(raw, text.origin(at)) ? '\n' : next);
                }
            }
        }

        @Override
        public char charAt(int index) {
            if (--readsLeft < 0) {
                throw new CancellationException();
            }
            return chars.charAt(index);
        }

        @Override
        public int length() {
            return chars.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return chars.subSequence(start, end);
        }

        @Override
        public String toString() {
            return chars.toString();
        }

        private static boolean endsLine(String raw, int gap) {
            int at = gap;
            while (at < raw.length() - 1 && raw.charAt(at) == ' ') {
                at++;
            }
            return raw.charAt(at) == '\r' || raw.charAt(at) == '\n';
        }
    }
}
