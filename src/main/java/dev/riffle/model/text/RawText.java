package dev.riffle.model.text;

import dev.riffle.model.Gap;
import dev.riffle.model.Words;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.text.PageText.Aside;
import java.util.List;
import java.util.stream.Stream;

/**
 * How a page's text is one string. First comes its body: what is drawn as text, and then the layer of words that were
 * recognised in its pictures. What its fields and notes say comes after that. A search keeps this without the boxes.
 */
public final class RawText {
    /** Goes before each field and each note. No query matches it, so no hit runs from one into the next. */
    static final String APART = "\n\uFFFC\n";

    /** Goes before the layer. */
    static final char LAYER = '\u0005';

    /** Marks a page that seems to have words only in a picture or a drawing. It comes before the other asides. */
    public static final Aside UNREAD = new Aside(Area.at(0, 0), "\u0004");

    private RawText() {}

    /** Each part ends with a gap, unless it is empty. The last gap is left out, but for the tabs of empty cells. */
    public static String body(String drawn, String layer) {
        String both = layer.isEmpty() ? drawn : drawn + LAYER + layer;
        int end = both.length();
        while (end > 0 && "\r\n\f".indexOf(both.charAt(end - 1)) >= 0) {
            end--;
        }
        return both.substring(0, end);
    }

    /** Raw text without its fields and notes. */
    public static String bodyOf(String raw) {
        int end = raw.indexOf(APART);
        return end < 0 ? raw : raw.substring(0, end);
    }

    /** Where the recognised words begin, or else where the body ends. */
    public static int layerOf(String raw) {
        String body = bodyOf(raw);
        int start = body.indexOf(LAYER);
        return start < 0 ? body.length() : start;
    }

    /** Whether recognising the page is likely to find more words. */
    public static boolean isUnread(String raw) {
        return raw.startsWith(APART + UNREAD.text(), bodyOf(raw).length());
    }

    /** Whether a search can find nothing in the page itself, or only a stamp. */
    public static boolean lacksText(String raw) {
        return isUnread(raw) || bodyOf(raw).isBlank();
    }

    /** The raw text of a page, once words have been recognised on it. */
    public static String joined(String raw, Words words) {
        int asides = bodyOf(raw).length()
                + (isUnread(raw) ? APART.length() + UNREAD.text().length() : 0);
        return body(before(raw, words), words.text()) + raw.substring(asides);
    }

    /** What stays of a body in front of some recognised words. */
    static String before(String raw, Words words) {
        String kept = words.replacesLayer() ? raw.substring(0, layerOf(raw)) : bodyOf(raw);
        return kept.isEmpty() || kept.endsWith(Gap.BLOCK) ? kept : kept + Gap.BLOCK;
    }
    /**
     * The comments of marks that an engine has not seen. An empty aside goes first, which no engine gives, so that
     * {@link #fromEngine} can cut them off.
     */
    public static List<Aside> asidesOf(List<Mark> commented) {
        return Stream.concat(
                        commented.stream()
                                .limit(1)
                                .map(first -> new Aside(first.figure().box(), "")),
                        commented.stream()
                                .map(mark -> new Aside(
                                        mark.figure().box(), mark.comment().text())))
                .toList();
    }

    /** Raw text as the engine gave it, without what {@link #asidesOf} added. */
    public static String fromEngine(String raw) {
        int end = raw.indexOf(APART + APART);
        return end < 0 ? raw : raw.substring(0, end);
    }

    /** A body followed by its asides: the same characters as {@link PageText#with(List)} gives. */
    public static String joined(String body, List<Aside> asides) {
        StringBuilder raw = new StringBuilder(body);
        asides.stream()
                .takeWhile(aside -> raw.length() + APART.length() + aside.text().length() <= PageText.MOST_CHARS)
                .forEachOrdered(aside -> raw.append(APART).append(aside.text()));
        return raw.toString();
    }
}
