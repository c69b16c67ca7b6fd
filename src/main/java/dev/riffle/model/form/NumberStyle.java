package dev.riffle.model.form;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Acrobat's {@code AFNumber_Format} and {@code AFPercent_Format}.
 *
 * @param separators 1,234.5 or 1234.5 or 1.234,5 or 1234,5 or 1'234.5, counted from 0
 * @param negatives a minus, red, brackets, or red brackets, counted from 0
 * @param percent whether the value is a fraction that is shown a hundredfold
 */
public record NumberStyle(int places, int separators, int negatives, String sign, boolean signFirst, boolean percent)
        implements Format {
    private static final int MOST_PLACES = 20;
    private static final Pattern CURRENCY = Pattern.compile("\\p{Sc}");

    static Optional<Format> of(StandardCall call) {
        int places = call.number(0, MOST_PLACES);
        return switch (call.function()) {
            case "AFNumber_Format", "AFNumber_Keystroke" ->
                Optional.of(new NumberStyle(
                        places, call.number(1, 4), call.number(2, 3), call.text(4), call.flag(5), false));
            case "AFPercent_Format", "AFPercent_Keystroke" ->
                Optional.of(new NumberStyle(places, call.number(1, 4), 0, "%", call.flag(2), true));
            default -> Optional.empty();
        };
    }

    @Override
    public String read(String typed) {
        String plain = Normalizer.normalize(typed, Normalizer.Form.NFKC);
        String bare = sign.isBlank()
                ? plain
                : plain.replace(Normalizer.normalize(sign, Normalizer.Form.NFKC).strip(), "");
        if (CURRENCY.matcher(sign).find() && CURRENCY.matcher(bare).find()) {
            throw new IllegalArgumentException("Enter an amount in " + sign.strip());
        }
        BigDecimal number =
                Numbers.of(bare, decimal()).orElseThrow(() -> new IllegalArgumentException("Enter a number"));
        // Acrobat would make 1500% of 15.
        if (percent && !plain.contains("%") && number.abs().compareTo(BigDecimal.ONE) >= 0) {
            throw new IllegalArgumentException("Enter a percentage with its sign, such as 15%");
        }
        return Numbers.stored(percent && plain.contains("%") ? number.movePointLeft(2) : number);
    }

    @Override
    public String show(String value) {
        return numberIn(value).map(this::show).orElse(value);
    }

    @Override
    public String forTyping(String value) {
        return numberIn(value)
                .map(number -> Numbers.stored(scaled(number)).replace('.', decimal()) + (percent ? "%" : ""))
                .orElse(value);
    }

    @Override
    public boolean showsInRed(String value) {
        return usesRed()
                && numberIn(value).filter(number -> number.signum() < 0).isPresent();
    }

    @Override
    public Optional<BigDecimal> numberIn(String value) {
        return Numbers.ofValue(value, decimal());
    }

    public boolean usesRed() {
        return negatives % 2 == 1;
    }

    public String show(BigDecimal number) {
        BigDecimal rounded = scaled(number).setScale(places, RoundingMode.HALF_UP);
        String group = List.of(",", "", ".", "", "'").get(separators);
        String digits = String.format(Locale.ROOT, "%,." + places + "f", rounded.abs())
                .replace('.', '#')
                .replace(",", group)
                .replace('#', decimal());
        String amount = signFirst ? sign + digits : digits + sign;
        // Red alone would not survive a printer or a copy, so it keeps its minus.
        return rounded.signum() >= 0 ? amount : negatives >= 2 ? "(" + amount + ")" : "-" + amount;
    }

    private BigDecimal scaled(BigDecimal number) {
        return percent ? number.movePointRight(2) : number;
    }

    private char decimal() {
        return separators == 2 || separators == 3 ? ',' : '.';
    }
}
