package dev.riffle.model;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The sizes of files as people read and type them. A megabyte is a million bytes, as for mail and for file managers. */
public final class ByteSizes {
    private static final Pattern TYPED =
            Pattern.compile("(\\d{1,12}(?:\\.\\d{1,6})?|\\.\\d{1,6})\\s*(?:([kmg])(i?))?(?:b|o|bytes)?");
    private static final long SMALLEST = 1000;

    private ByteSizes() {}

    /** "850 kB", "12.3 MB". It is rounded up, so that a file over a limit never seems to be within it. */
    public static String describe(long bytes) {
        if (bytes < 1000) {
            return Sentences.count(bytes, "byte");
        }
        BigDecimal rounded = BigDecimal.valueOf(bytes).round(new MathContext(3, RoundingMode.CEILING));
        boolean isSmall = rounded.longValue() < 1_000_000;
        return rounded.movePointLeft(isSmall ? 3 : 6).stripTrailingZeros().toPlainString() + (isSmall ? " kB" : " MB");
    }

    /** Reads "10MB", "2,5 mb", "800k" or "20 MiB". A number alone is bytes. Throws {@link IllegalArgumentException}, with a reason for people. */
    public static long parse(String typed) {
        Matcher size = TYPED.matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .strip()
                .toLowerCase(Locale.ROOT)
                .replaceAll("(?<=[1-9]\\d{0,2}),(?=\\d{3}(?!\\d))", "")
                .replace(',', '.'));
        if (!size.matches()) {
            throw new IllegalArgumentException("'" + typed + "' is not a size such as 10MB");
        }
        double unit = size.group(2) == null
                ? 1
                : Math.pow(size.group(3).isEmpty() ? 1000 : 1024, "kmg".indexOf(size.group(2)) + 1.0);
        long bytes = (long) (Double.parseDouble(size.group(1)) * unit);
        if (bytes < SMALLEST) {
            throw new IllegalArgumentException(
                    "no PDF is as small as " + describe(bytes) + ". Give a unit, as in 10MB");
        }
        return bytes;
    }
}
