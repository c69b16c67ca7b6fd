package dev.riffle.model.text;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A regular expression, matched against folded text. RE2 never backtracks, and the work on one page is counted besides, so
 * no expression can hang a search.
 */
final class Expression {
    /** The limit on characters read times the size of the program. It is about a third of a second. */
    private static final long MOST_STEPS = 20_000_000;

    private static final int LARGEST_PROGRAM = 2000;

    /** A quotation, an escape, a named class, the start of a class, a count, or one character. */
    private static final java.util.regex.Pattern TOKEN = java.util.regex.Pattern.compile(
            "(?s)\\\\Q.*?(?:\\\\E|$)|\\\\.|\\[:\\^?\\w+:]|\\[\\^?]?|\\{\\d{1,9}(?:,\\d{0,9})?}|.");

    private final Pattern pattern;

    /** Throws {@link IllegalArgumentException}, with a message for people, if it is wrong or too large. */
    Expression(String typed, Folding folding, boolean matchCase) {
        List<String> tokens = TOKEN.matcher(Normalizer.normalize(typed, Normalizer.Form.NFC))
                .results()
                .map(MatchResult::group)
                .toList();
        if (sizeOf(tokens) > 4 * LARGEST_PROGRAM) {
            throw tooLarge();
        }
        try {
            pattern = Pattern.compile(
                    translated(tokens, folding), Pattern.MULTILINE | (matchCase ? 0 : Pattern.CASE_INSENSITIVE));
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

    /** Estimates the program's size before compiling. RE2 writes repeats out, so nested ones could fill the memory. */
    private static double sizeOf(List<String> tokens) {
        Deque<Double> outer = new ArrayDeque<>();
        double size = 0;
        double last = 0;
        for (String token : tokens) {
            if (token.equals("(")) {
                outer.push(size);
                size = 0;
            } else if (token.equals(")") && !outer.isEmpty()) {
                last = Math.max(1, size);
                size = outer.pop() + last;
            } else if (token.matches("\\{.+")) {
                size += last * Double.parseDouble(token.replaceAll(".*?(\\d+),?}", "$1"));
            } else {
                last = 1;
                size++;
            }
        }
        return size + outer.stream().mapToDouble(each -> each).sum();
    }

    /** Its letters are folded as the text is, a space also matches a line break, and a word may be in any script. */
    private static String translated(List<String> tokens, Folding folding) {
        StringBuilder result = new StringBuilder();
        boolean inClass = false;
        for (int at = 0; at < tokens.size(); at++) {
            String token = tokens.get(at);
            if (inClass
                    && at + 2 < tokens.size()
                    && tokens.get(at + 1).equals("-")
                    && isCharacter(token)
                    && isCharacter(tokens.get(at + 2))) {
                result.append(range(token, tokens.get(at + 2), folding));
                at += 2;
                continue;
            }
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

    private static boolean isCharacter(String token) {
        return token.codePointCount(0, token.length()) == 1 && !token.equals("]");
    }

    /**
     * A range in a character class, plus the letters that its members fold to, and line breaks if it includes the
     * space.
     */
    private static String range(String first, String last, Folding folding) {
        int from = first.codePointAt(0);
        int to = last.codePointAt(0);
        return first + "-" + last + (from <= ' ' && to >= ' ' ? "\\n\\t" : "")
                + IntStream.rangeClosed(Math.max(from, 128), Math.min(to, Character.MAX_VALUE))
                        .flatMap(member -> folding.fold(member).codePoints())
                        .filter(folded -> Character.isLetter(folded) && (folded < from || folded > to))
                        .distinct()
                        .mapToObj(Character::toString)
                        .collect(Collectors.joining());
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
                                    : next == ' ' ? gapAt(raw, text.origin(at)) : next);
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

        private static char gapAt(String raw, int gap) {
            int at = gap;
            while (at < raw.length() - 1 && raw.charAt(at) == ' ') {
                at++;
            }
            return raw.charAt(at) == '\r' || raw.charAt(at) == '\n' ? '\n' : raw.charAt(at) == '\t' ? '\t' : ' ';
        }
    }
}
