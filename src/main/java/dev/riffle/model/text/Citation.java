package dev.riffle.model.text;

import dev.riffle.model.Gap;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Words that may refer to one of a document's {@link Referents}: "Figure 2", the 7 in "[3, 7]", or "Smith et al. (2004)". */
public record Citation(Span span, String key) {
    /** Its groups are the word and the number. */
    static final String FLOAT =
            "((?iu:figure|fig\\.?|table|tab\\.|listing|algorithm|abbildung|abb\\.|tabelle|tableau|figura|tabla))[\\s\\u00A0]?((?:[A-Z]\\.?)?\\d{1,3}(?:[.-]\\d{1,3}){0,2}+|[IVX]{1,5}\\b)(?!\\d)";

    static final String LABEL = "\\d{1,3}|\\p{Lu}[\\p{L}+]{1,7}\\d{2}[a-z]?";
    static final String YEAR = "(?:1[5-9]|20)\\d\\d[a-z]?\\b";

    /** In characters, each way. */
    private static final int REACH = 120;

    private static final String NAME = "\\p{Lu}[\\p{L}\\p{M}'’\\u0002-]{1,30}";

    /** Not one of another work, as in "Figure 2 of [5]" or "[5, Table 1]". */
    private static final Pattern OF_FLOAT = Pattern.compile("\\b" + FLOAT
            + "(?![a-z]?(?:]|\\s(?:of|from)\\s\\P{Ll}|\\sin\\s(?:\\[|Ref|" + NAME + "\\s(?:et al|\\())))");

    /** Brackets right behind a word are an index, as in "x[1]". Those that begin a paragraph are its label. */
    private static final Pattern IN_BRACKETS = Pattern.compile("(?<![\\p{L}\\d_)}\\]\\n\\f])\\[(?:" + LABEL
            + ")(?:\\s?[,;–-]\\s?(?:" + LABEL + ")){0,20}(?:,\\s[\\p{L}§][^\\[\\]]{0,30})?]");

    private static final Pattern ONE_LABEL = Pattern.compile("\\G[\\[,;–\\s-]+(" + LABEL + ")");
    private static final Pattern BY_AUTHOR =
            Pattern.compile("(?<!\\p{L}|\\p{L};\\s)(" + NAME + ")(?:\\set\\sal\\.?|(?:,\\s" + NAME
                    + "){0,5},?\\s(?:and|&)\\s(?:\\p{Ll}{2,3}\\s){0,2}" + NAME + ")?,?\\s[(\\[]?(" + YEAR + ")");

    /** The one that the character at an offset of a page's text is part of. */
    public static Optional<Citation> at(String text, int offset) {
        int from = Math.max(0, offset - REACH);
        int to = Math.min(text.length(), offset + REACH);
        Function<Pattern, Stream<MatchResult>> near = pattern -> pattern.matcher(text)
                .region(Math.min(from, to), to)
                .useTransparentBounds(true)
                .results();
        return Stream.of(
                        near.apply(OF_FLOAT)
                                .map(found -> new Citation(
                                        new Span(found.start(), found.end()),
                                        keyOfFloat(found.group(1), found.group(2)))),
                        near.apply(IN_BRACKETS)
                                .flatMap(list -> ONE_LABEL
                                        .matcher(text)
                                        .region(list.start(), list.end())
                                        .results())
                                .map(found -> new Citation(
                                        new Span(found.start(1) - 1, found.end(1) + 1), "[" + found.group(1) + "]")),
                        near.apply(BY_AUTHOR)
                                .map(found -> new Citation(
                                        new Span(found.start(), found.end()),
                                        keyOfWork(found.group(1), found.group(2)))))
                .flatMap(found -> found)
                .filter(found -> found.span.start() <= offset && offset < found.span.end())
                .findFirst();
    }

    /** How much of its page is to be shown above the target. A figure stands above its caption. */
    public double roomAbove() {
        return key.startsWith("fig ") || key.startsWith("abb ") ? 0.2 : 0;
    }

    static String keyOfFloat(String word, String number) {
        return word.substring(0, 3).toLowerCase(Locale.ROOT) + " " + number;
    }

    /** The surname is the author's last word but for initials, which may come before it or behind. */
    static String keyOfWork(String author, String year) {
        String surname = Stream.of(
                        author.replace(String.valueOf(Gap.HYPHEN), "").split("[\\s.]+"))
                .filter(word -> !word.matches("[\\p{Lu}-]{0,3}"))
                .reduce((earlier, later) -> later)
                .orElse(author);
        return surname.toLowerCase(Locale.ROOT) + " " + year;
    }
}
