package dev.riffle.model.text;

import dev.riffle.model.Area;
import dev.riffle.model.Mark;
import dev.riffle.model.Words;
import dev.riffle.model.text.PageText.Aside;
import java.util.List;
import java.util.stream.Stream;

/** How a page's text is one string: its body, and then what its fields and notes say. A search keeps this without the boxes. */
public final class RawText {
    /** Goes before each field and each note. No query matches it, so no hit runs from one into the next. */
    static final String APART = "\n\uFFFC\n";

    /** Marks a page that may have words only in a picture or a drawing. It comes before the other asides. */
    public static final Aside UNREAD = new Aside(Area.at(0, 0), "\u0004");

    private RawText() {}

    /** Raw text without its fields and notes. */
    public static String bodyOf(String raw) {
        int end = raw.indexOf(APART);
        return end < 0 ? raw : raw.substring(0, end);
    }

    /** Whether recognising the page might find more words. */
    public static boolean isUnread(String raw) {
        return raw.startsWith(APART + UNREAD.text(), bodyOf(raw).length());
    }

    /** Whether a search can find nothing in the page itself, or only a stamp. */
    public static boolean lacksText(String raw) {
        return isUnread(raw) || bodyOf(raw).isBlank();
    }

    /** The raw text of an unread page, once words have been recognised on it. */
    public static String joined(String raw, Words words) {
        String body = bodyOf(raw);
        return body
                + (body.isEmpty() ? "" : "\r\n")
                + words.text().replace("\n", "\r\n")
                + raw.substring(body.length() + APART.length() + UNREAD.text().length());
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
