package dev.riffle.model.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What plain text can refer to in a document: its captions and the entries of its bibliography. Each has a key, such as "fig 2",
 * "[12]" or "smith 2004", which a {@link Citation} has too.
 */
public final class Referents {
    /** Where one begins in its page's text. */
    public record Place(int position, int offset) {}

    /**
     * What one page may have.
     *
     * @param entries count only behind the heading of a bibliography, which may be on an earlier page
     * @param heading its offset, if the page has one
     */
    public record OfPage(List<Start> captions, List<Start> entries, OptionalInt heading) {
        public static final OfPage NONE = new OfPage(List.of(), List.of(), OptionalInt.empty());
    }

    public record Start(String key, int offset) {}

    private static final String PARAGRAPH = "(?<![^\\n\\f])";
    private static final String LINE = "(?<![^\\r\\n\\f])";
    private static final int MOST_ON_A_PAGE = 500;
    private static final Pattern HEADING = Pattern.compile(
            LINE
                    + "(?:[\\dIVX]{1,4}\\.?\\s)?(?iu:references|bibliography|works cited|literature cited|literatur(?:verzeichnis)?|références|bibliographie|refer[eê]ncias|bibliografía):?(?![^\\r\\n\\f\\t])");

    /** A sentence that begins "Figure 2 shows" is no caption. */
    private static final Pattern CAPTION = Pattern.compile(
            "(?:" + PARAGRAPH + "|(?<=\\t))" + Citation.FLOAT + "(?:\\s?[:.—–|](?!\\d)|\\s+\\p{Lu}|[\\r\\t]|$)");

    /** Without brackets and without a year, it may be any list. */
    private static final Pattern NUMBERED = Pattern.compile(LINE + "(?:\\[(" + Citation.LABEL
            + ")]|(\\d{1,3})\\.(?=[^\\n\\f]{0,400}?" + Citation.YEAR + "))\\s+(?=[\\p{L}“\"—])");

    private static final Pattern BY_AUTHOR = Pattern.compile("(?:" + PARAGRAPH
            + "|(?<=[^\\p{Lu}]\\.\\r))(?=(\\p{Lu}[\\p{L}\\p{M}'’. -]{1,60}?)(?:,|\\s(?:and|&|et al)\\b|\\s[(&]|\\.?\\s\\d{4}|(?<=\\p{Ll}{2})\\.\\s)(?:[^\\n\\f]{0,400}?(?<![\\d/–-]))??("
            + Citation.YEAR + "))");

    /** In a name, only words such as "van" have no capital. */
    private static final Pattern PROSE = Pattern.compile("\\s\\p{Ll}{4}");

    /** Empty for a key that several have. */
    private final Map<String, Optional<Place>> places = new HashMap<>();

    /** The pages are in the document's order. */
    public Referents(List<OfPage> pages) {
        boolean isBehindHeading = false;
        for (int position = 0; position < pages.size(); position++) {
            OfPage page = pages.get(position);
            int from = isBehindHeading ? 0 : page.heading().orElse(Integer.MAX_VALUE);
            for (Start start : Stream.concat(
                            page.captions().stream(), page.entries().stream().filter(entry -> entry.offset() >= from))
                    .toList()) {
                places.merge(
                        start.key(),
                        Optional.of(new Place(position, start.offset())),
                        (one, other) -> Optional.empty());
            }
            isBehindHeading |= page.heading().isPresent();
        }
    }

    public static OfPage in(String raw) {
        String body = RawText.bodyOf(raw);
        return new OfPage(
                startsOf(CAPTION, body, found -> Citation.keyOfFloat(found.group(1), found.group(2)))
                        .toList(),
                Stream.concat(
                                startsOf(
                                        NUMBERED,
                                        body,
                                        found ->
                                                "[" + Objects.requireNonNullElse(found.group(1), found.group(2)) + "]"),
                                startsOf(
                                        BY_AUTHOR,
                                        body,
                                        found -> PROSE.matcher(found.group(1)).find()
                                                ? ""
                                                : Citation.keyOfWork(found.group(1), found.group(2))))
                        .toList(),
                HEADING.matcher(body).results().mapToInt(MatchResult::start).findFirst());
    }

    /** Empty unless exactly one has the key. */
    public Optional<Place> placeOf(String key) {
        return places.getOrDefault(key, Optional.empty());
    }

    private static Stream<Start> startsOf(Pattern pattern, String body, Function<MatchResult, String> key) {
        return pattern.matcher(body)
                .results()
                .limit(MOST_ON_A_PAGE)
                .map(found -> new Start(key.apply(found), found.start()))
                .filter(start -> !start.key().isEmpty());
    }
}
