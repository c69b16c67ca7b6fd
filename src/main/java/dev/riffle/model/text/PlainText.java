package dev.riffle.model.text;

import java.text.Normalizer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns a page's raw text into what people expect to read or paste. */
public final class PlainText {

    private static final int CONTEXT_CHARS = 40;
    /** A line that wraps after one of these goes on without a space. */
    private static final String UNSPACED = "[\\u0E00-\\u0EFF\\u2E80-\\u9FFF\\uFF00-\\uFF9F]";

    private static final Pattern BROKEN_WORD =
            Pattern.compile("\u00AD\r\n?|(?<=" + UNSPACED + "|\\S[-\u2013\u2014/])\r(?!\n)|\r(?=" + UNSPACED + ")");

    private static final Pattern WRAP = Pattern.compile("\r(?!\n)");
    /** No typesetter breaks a word before a digit, or before a capital that follows a small letter. */
    private static final Pattern REAL_HYPHEN = Pattern.compile("\u0002(?=\\d)|(?<=\\p{Ll})\u0002(?=\\p{Lu})");

    private static final Pattern MARKERS = Pattern.compile("[\\p{Cc}\u00AD\u200B\uFEFF\uFFFE\uFFFF&&[^\n\t]]");
    private static final Pattern ODD_SPACES = Pattern.compile("[\\p{Zs}&&[^ \u3000]]");
    private static final Pattern LIGATURES = Pattern.compile("[\uFB00-\uFB06]");
    private static final Pattern SPACES = Pattern.compile("\\s+");

    /** A hit with some of the text on either side, on one line. */
    public record Context(String before, String hit, String after) {}

    private PlainText() {}

    /** With a line for each paragraph or row, broken words joined, and no marker characters. */
    public static String of(String raw) {
        String accented =
                Folding.withLooseAccentsComposed(REAL_HYPHEN.matcher(raw).replaceAll("-"));
        String joined = MARKERS.matcher(
                        WRAP.matcher(BROKEN_WORD.matcher(accented).replaceAll(""))
                                .replaceAll(" "))
                .replaceAll("");
        return LIGATURES
                .matcher(ODD_SPACES.matcher(joined).replaceAll(" "))
                .replaceAll(ligature -> Normalizer.normalize(ligature.group(), Normalizer.Form.NFKC));
    }

    public static Context context(String raw, Span hit) {
        int before = raw.lastIndexOf(RawText.APART, hit.start() - RawText.APART.length());
        int after = raw.indexOf(RawText.APART, hit.end());
        int from = wordStart(
                raw,
                Math.max(before < 0 ? 0 : before + RawText.APART.length(), hit.start() - CONTEXT_CHARS),
                hit.start());
        int to = wordEnd(raw, Math.min(after < 0 ? raw.length() : after, hit.end() + CONTEXT_CHARS), hit.end());
        return new Context(
                oneLine(raw.substring(from, hit.start())).stripLeading(),
                oneLine(raw.substring(hit.start(), hit.end())),
                oneLine(raw.substring(hit.end(), to)).stripTrailing());
    }

    private static int wordStart(String raw, int from, int limit) {
        return IntStream.rangeClosed(from, limit)
                .filter(at -> at == 0 || Character.isWhitespace(raw.charAt(at - 1)))
                .findFirst()
                .orElse(from < limit && Character.isLowSurrogate(raw.charAt(from)) ? from + 1 : from);
    }

    private static int wordEnd(String raw, int to, int limit) {
        return IntStream.iterate(to, at -> at >= limit, at -> at - 1)
                .filter(at -> at == raw.length() || Character.isWhitespace(raw.charAt(at)))
                .findFirst()
                .orElse(to > limit && Character.isHighSurrogate(raw.charAt(to - 1)) ? to - 1 : to);
    }

    public static String oneLine(String raw) {
        return SPACES.matcher(of(raw)).replaceAll(" ");
    }
}
