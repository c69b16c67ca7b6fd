package dev.riffle.model.measure;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a point on the paper stands for.
 *
 * @param unit as a file or a person wrote it. A drawing may name none.
 */
public record Scale(double unitsPerPoint, String unit, Origin origin) {
    public enum Origin {
        PAPER,
        FILE,
        READER
    }

    /** The part of a page that a scale of the file holds for. */
    public record Region(Area area, Scale scale) {}

    private static final double METRES_PER_POINT = Unit.INCH.metres / PageSize.POINTS_PER_INCH;

    public static final Scale PAPER =
            new Scale(METRES_PER_POINT / Unit.MILLIMETRE.metres, Unit.MILLIMETRE.symbol, Origin.PAPER);

    private static final Pattern AMBIGUOUS = Pattern.compile("(?i)[1-9]\\d{0,2},\\d{3}\\s*k?m(?![mi])");

    private static final Pattern RATIO = Pattern.compile("(\\d*\\.?\\d+)\\s*[:/]\\s*(\\d*\\.?\\d+)");

    /**
     * Reads a ratio such as "1:100" or "1/4 in = 1 ft", or else the real length of a line of so many points. Throws
     * {@link IllegalArgumentException} with a message for people.
     */
    public static Scale parse(String typed, OptionalDouble linePoints) {
        Matcher ratio = RATIO.matcher(
                Length.plainNumbers(typed).replaceAll("(?<=[:/]\\s?[1-9][\\d.]{0,9})\\.(?=\\d{3}\\b)", ""));
        if (ratio.matches()) {
            double times = Double.parseDouble(ratio.group(2)) / Double.parseDouble(ratio.group(1));
            if (times > 0 && Double.isFinite(times)) {
                Unit unit = times >= 20 ? Unit.METRE : Unit.MILLIMETRE;
                return new Scale(times * METRES_PER_POINT / unit.metres, unit.symbol, Origin.READER);
            }
        }
        if (AMBIGUOUS.matcher(typed).find()) {
            throw new IllegalArgumentException(
                    "that comma could separate thousands or decimals, so write a point, or leave it out");
        }
        List<Optional<Length>> sides =
                Arrays.stream(typed.split("=", -1)).map(Length::parse).toList();
        if (sides.size() > 2 || sides.stream().anyMatch(Optional::isEmpty)) {
            throw new IllegalArgumentException(
                    "give a length with its unit, such as 4.5 m or 12' 6\", or a scale such as 1:100");
        }
        double points = sides.size() == 2
                ? sides.get(0).orElseThrow().metres() / METRES_PER_POINT
                : linePoints.orElseThrow(() -> new IllegalArgumentException("first draw the line that is this long"));
        Length real = sides.get(sides.size() - 1).orElseThrow();
        return new Scale(real.amount() / points, real.unit().symbol, Origin.READER);
    }

    /** The same scale, giving its lengths in another unit. One whose own unit is not known stays as it is. */
    public Scale in(Unit other) {
        return Unit.named(unit)
                .map(own -> new Scale(unitsPerPoint * own.metres / other.metres, other.symbol, origin))
                .orElse(this);
    }

    /** "3.25 m", or for feet 10′ 8″. */
    public String length(double points) {
        double amount = points * unitsPerPoint;
        if (Unit.named(unit).equals(Optional.of(Unit.FOOT)) && amount < 1000) {
            long quarters = Math.round(amount * 48);
            return quarters / 48 + "′ " + quarters % 48 / 4
                    + List.of("", "¼", "½", "¾").get((int) (quarters % 4)) + "″";
        }
        return rounded(amount) + " " + symbol();
    }

    /** Large areas in millimetres or centimetres are given in square metres. */
    public String area(double squarePoints) {
        double amount = squarePoints * unitsPerPoint * unitsPerPoint;
        Optional<Double> squareMetres = Unit.named(unit)
                .filter(small -> small == Unit.MILLIMETRE || small == Unit.CENTIMETRE)
                .map(small -> amount * small.metres * small.metres)
                .filter(large -> large >= 0.1);
        return squareMetres.map(large -> rounded(large) + " m²").orElse(rounded(amount) + " " + symbol() + "²");
    }

    /** "1:100". */
    public String ratio() {
        return Unit.named(unit)
                .map(known -> unitsPerPoint * known.metres / METRES_PER_POINT)
                .map(times -> times >= 1 ? "1:" + brief(times) : brief(1 / times) + ":1")
                .orElse("1 in = " + length(PageSize.POINTS_PER_INCH));
    }

    public String describe() {
        return switch (origin) {
            case PAPER -> "No scale: sizes on paper";
            case FILE -> "Scale " + ratio() + ", from the file";
            case READER -> "Scale " + ratio() + " (custom)";
        };
    }

    private String symbol() {
        return unit.isBlank()
                ? "units"
                : Unit.named(unit).map(known -> known.symbol).orElse(unit.strip());
    }

    /** To four figures, which is about as well as a mouse can point, but to whole units at least. */
    private static String rounded(double amount) {
        int decimals = amount <= 0 ? 0 : (int) Math.max(0, Math.min(3 - Math.floor(Math.log10(amount)), 3));
        return String.format(Locale.ENGLISH, "%,." + decimals + "f", amount);
    }

    private static String brief(double number) {
        return rounded(number).replaceFirst("(\\.\\d*?)0+$", "$1").replaceFirst("\\.$", "");
    }
}
