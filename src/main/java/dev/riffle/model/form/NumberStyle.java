package dev.riffle.model.form;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Acrobat's {@code AFNumber_Format} and {@code AFPercent_Format}.
 *
 * @param separators 1,234.5 or 1234.5 or 1.234,5 or 1234,5 or 1'234.5, counted from 0
 * @param negatives a minus, red, brackets, or red brackets, counted from 0
 * @param percent whether the value is a fraction that is shown a hundredfold
 */
record NumberStyle(int places, int separators, int negatives, String sign, boolean signFirst, boolean percent)
        implements Format {
    private static final int MOST_PLACES = 20;

    static Optional<Format> of(StandardCall call) {
        int places = call.number(0, MOST_PLACES);
        return switch (call.function()) {
            case "AFNumber_Format" ->
                Optional.of(new NumberStyle(
                        places, call.number(1, 4), call.number(2, 3), call.text(4), call.flag(5), false));
            case "AFPercent_Format" ->
                Optional.of(new NumberStyle(places, call.number(1, 4), 0, "%", call.flag(2), true));
            default -> Optional.empty();
        };
    }

    @Override
    public String read(String typed) {
        String plain = Normalizer.normalize(typed, Normalizer.Form.NFKC);
        BigDecimal number = Numbers.of(sign.isBlank() ? plain : plain.replace(sign.strip(), ""), decimal())
                .orElseThrow(() -> new IllegalArgumentException("it takes a number"));
        return Numbers.stored(percent && plain.contains("%") ? number.movePointLeft(2) : number);
    }

    @Override
    public String show(String value) {
        return Numbers.of(value).map(this::show).orElse(value);
    }

    @Override
    public String forTyping(String value) {
        return Numbers.of(value)
                .map(number -> Numbers.stored(scaled(number)).replace('.', decimal()) + (percent ? "%" : ""))
                .orElse(value);
    }

    @Override
    public boolean showsInRed(String value) {
        return negatives % 2 == 1
                && Numbers.of(value).filter(number -> number.signum() < 0).isPresent();
    }

    private String show(BigDecimal number) {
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
