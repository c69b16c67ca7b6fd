package dev.riffle.model.measure;

import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A real length, in the unit that it was given in. */
record Length(double amount, Unit unit) {
    /** A number, a fraction or both, and a unit. Feet may be followed by a dash and inches. */
    private static final Pattern PART = Pattern.compile(
            "\\s*(?:(?<whole>\\d*\\.?\\d+)(?![\\d.]*/)[\\s-]*)?(?:(?<over>\\d+)/(?<under>\\d+))?\\s*(?<unit>[^\\s\\d-]+)[\\s-]*");

    /** Reads "5 m", "2,5m", "1,200 mm", "12' 6 1/2\"" and the like. */
    static Optional<Length> parse(String typed) {
        String text = plainNumbers(typed);
        Matcher part = PART.matcher(text);
        Optional<Length> sum = Optional.empty();
        for (int at = 0; at < text.length(); at = part.end()) {
            Optional<Unit> unit =
                    part.region(at, text.length()).lookingAt() ? Unit.named(part.group("unit")) : Optional.empty();
            if (unit.isEmpty()) {
                return Optional.empty();
            }
            Length next = new Length(
                    number(part.group("whole"), 0) + number(part.group("over"), 0) / number(part.group("under"), 1),
                    unit.get());
            sum = sum.map(first -> new Length(first.amount + next.metres() / first.unit.metres, first.unit))
                    .or(() -> Optional.of(next));
        }
        return sum.filter(length -> length.amount > 0 && Double.isFinite(length.amount));
    }

    /** With a point for a decimal comma, and nothing between thousands. */
    static String plainNumbers(String typed) {
        return Normalizer.normalize(typed.replaceAll("(?=[¼-¾⅐-⅞])", " ").replace('″', '"'), Normalizer.Form.NFKC)
                .strip()
                .replace('⁄', '/')
                .replaceAll("(?<=[1-9]\\d{0,2})[, ](?=\\d{3}(?![\\d/]))", "")
                .replace(',', '.');
    }

    double metres() {
        return amount * unit.metres;
    }

    private static double number(@Nullable String digits, double otherwise) {
        return digits == null ? otherwise : Double.parseDouble(digits);
    }
}
