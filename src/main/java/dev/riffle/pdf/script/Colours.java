package dev.riffle.pdf.script;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;

/** Acrobat's {@code color} object. A script's colour is an array of the name of a space and its components. */
final class Colours {
    private static final List<String> SPACES = List.of("T", "G", "", "RGB", "CMYK");

    private static final Map<String, List<Double>> NAMED = Map.ofEntries(
            Map.entry("transparent", List.of()),
            Map.entry("black", List.of(0.0)),
            Map.entry("white", List.of(1.0)),
            Map.entry("dkGray", List.of(0.25)),
            Map.entry("gray", List.of(0.5)),
            Map.entry("ltGray", List.of(0.75)),
            Map.entry("red", List.of(1.0, 0.0, 0.0)),
            Map.entry("green", List.of(0.0, 1.0, 0.0)),
            Map.entry("blue", List.of(0.0, 0.0, 1.0)),
            Map.entry("cyan", List.of(1.0, 0.0, 0.0, 0.0)),
            Map.entry("magenta", List.of(0.0, 1.0, 0.0, 0.0)),
            Map.entry("yellow", List.of(0.0, 0.0, 1.0, 0.0)));

    private Colours() {}

    static void define(Members color) {
        NAMED.forEach((name, components) -> color.put(name, arrayOf(components, color)));
        color.function("equal", given -> inRgb(of(given.get(0))).equals(inRgb(of(given.get(1)))));
        color.function("convert", given -> arrayOf(converted(of(given.get(0)), given.text(1)), color));
    }

    static Object arrayOf(List<Double> components, Members any) {
        return any.array(Stream.concat(Stream.of(SPACES.get(components.size())), components.stream())
                .toList());
    }

    /** What is no colour is transparent. */
    static List<Double> of(@Nullable Object array) {
        List<Object> items = Arguments.itemsOf(array);
        int count = items.isEmpty() ? 0 : SPACES.indexOf(Arguments.textOf(items.get(0)));
        return count == 2 || count < 0 || count >= items.size()
                ? List.of()
                : items.subList(1, count + 1).stream()
                        .map(Context::toNumber)
                        .map(part -> part > 0 ? Math.min(part, 1) : 0)
                        .toList();
    }

    private static List<Double> converted(List<Double> colour, String space) {
        List<Double> rgb = inRgb(colour);
        return rgb.isEmpty()
                ? rgb
                : switch (space) {
                    case "G" -> List.of(0.3 * rgb.get(0) + 0.59 * rgb.get(1) + 0.11 * rgb.get(2));
                    case "RGB" -> rgb;
                    case "CMYK" -> List.of(1 - rgb.get(0), 1 - rgb.get(1), 1 - rgb.get(2), 0.0);
                    default -> List.of();
                };
    }

    private static List<Double> inRgb(List<Double> colour) {
        return switch (colour.size()) {
            case 1 -> Collections.nCopies(3, colour.get(0));
            case 4 ->
                colour.subList(0, 3).stream()
                        .map(ink -> 1 - Math.min(1, ink + colour.get(3)))
                        .toList();
            default -> colour;
        };
    }
}
