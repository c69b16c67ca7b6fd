package dev.riffle.model.text;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The XHTML that some programs write as the only form of a note. */
public final class RichText {
    private static final Pattern BREAK = Pattern.compile("</p>|<br\\s*/?>");
    private static final Pattern TAG = Pattern.compile("<[^>]*+>");
    private static final Pattern ENTITY = Pattern.compile("&(#\\d{1,6}|#x\\p{XDigit}{1,5}|lt|gt|amp|quot|apos);");
    private static final Map<String, String> NAMED =
            Map.of("lt", "<", "gt", ">", "amp", "&", "quot", "\"", "apos", "'");

    private RichText() {}

    public static String plain(String markup) {
        return ENTITY.matcher(
                        TAG.matcher(BREAK.matcher(markup).replaceAll("\n")).replaceAll(""))
                .replaceAll(entity -> Matcher.quoteReplacement(meaningOf(entity.group(1))));
    }

    private static String meaningOf(String entity) {
        return entity.startsWith("#")
                ? Character.toString(
                        entity.startsWith("#x")
                                ? Integer.parseInt(entity.substring(2), 16)
                                : Integer.parseInt(entity.substring(1)))
                : requireNonNull(NAMED.get(entity));
    }
}
