package dev.riffle.model.measure;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** A unit of length. */
public enum Unit {
    MILLIMETRE("mm", 0.001, "mm|millimet(?:re|er)s?"),
    CENTIMETRE("cm", 0.01, "cm|centimet(?:re|er)s?"),
    METRE("m", 1, "m|met(?:re|er)s?"),
    KILOMETRE("km", 1000, "km|kilomet(?:re|er)s?"),
    INCH("in", 0.0254, "in|inch|inches|\"|''|″|”"),
    FOOT("ft", 0.3048, "ft|foot|feet|'|′|’"),
    YARD("yd", 0.9144, "yds?|yards?"),
    MILE("mi", 1609.344, "mi|miles?");

    public final String symbol;
    final double metres;
    private final Pattern names;

    Unit(String symbol, double metres, String names) {
        this.symbol = symbol;
        this.metres = metres;
        this.names = Pattern.compile("(?:" + names + ")\\.?");
    }

    public static Optional<Unit> named(String name) {
        String plain = name.strip().toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(unit -> unit.names.matcher(plain).matches())
                .findFirst();
    }
}
