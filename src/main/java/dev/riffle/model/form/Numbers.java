package dev.riffle.model.form;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers as people write them, with any separators and any sign for money. */
public final class Numbers {
    private static final int LONGEST = 100;
    private static final Pattern PLAIN = Pattern.compile("-?(\\d+\\.?\\d*|\\.\\d+)");

    /** A space or an apostrophe between digits may only mark thousands. A dash in place of the cents stands for none. */
    private static final Pattern DECORATION =
            Pattern.compile("\\p{Sc}|(?<!\\d)\\s|\\s(?!\\d)|[\\s'’](?=\\d{3}(?!\\d))|(?<=\\d)[.,][-–—]{1,2}");

    private static final Pattern SIGNED = Pattern.compile("\\(([\\d.,]+)\\)|-([\\d.,]+)|([\\d.,]+)-|\\+?([\\d.,]+)");

    private Numbers() {}

    /** Reads a stored value. Its decimal separator is a point, unless it was stored just as it was typed. */
    public static Optional<BigDecimal> ofValue(String value, char decimal) {
        return of(value, PLAIN.matcher(value).matches() ? '.' : decimal);
    }

    /** A separator that could mark either thousands or decimals is taken as decimal if it is the given one. */
    static Optional<BigDecimal> of(String typed, char decimal) {
        String digits = DECORATION
                .matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC)
                        .replace('−', '-')
                        .replaceFirst("^\\s*–", "-"))
                .replaceAll("");
        Matcher signed = SIGNED.matcher(digits);
        if (digits.length() > LONGEST || !signed.matches()) {
            return Optional.empty();
        }
        return unsigned(digits.replaceAll("[-+()]", ""), decimal)
                .map(number -> signed.group(4) == null ? number.negate() : number);
    }

    public static String stored(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }

    private static Optional<BigDecimal> unsigned(String digits, char decimal) {
        int last = Math.max(digits.lastIndexOf('.'), digits.lastIndexOf(','));
        boolean onlyGroups =
                last < 0 || (isGrouped(digits) && (digits.charAt(last) != decimal || digits.indexOf(decimal) < last));
        String whole = onlyGroups ? digits : digits.substring(0, last);
        String fraction = onlyGroups ? "" : digits.substring(last + 1);
        boolean sound =
                whole.matches("\\d*") || (isGrouped(whole) && (onlyGroups || whole.indexOf(digits.charAt(last)) < 0));
        return sound && !(whole + fraction).isEmpty()
                ? Optional.of(new BigDecimal("0" + whole.replaceAll("\\D", "") + "." + fraction))
                : Optional.empty();
    }

    private static boolean isGrouped(String digits) {
        return digits.matches("[1-9]\\d{0,2}((,\\d{2,3})*,\\d{3}|(\\.\\d{3})+)");
    }
}
