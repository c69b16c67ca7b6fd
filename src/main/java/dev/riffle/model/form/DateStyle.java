package dev.riffle.model.form;

import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.Year;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Acrobat's {@code AFDate_Format} and {@code AFDate_FormatEx}. In its patterns, m is the month and M the minute. */
record DateStyle(String pattern) implements Format {
    private static final List<String> NUMBERED = List.of(
            "m/d",
            "m/d/yy",
            "mm/dd/yy",
            "mm/yy",
            "d-mmm",
            "d-mmm-yy",
            "dd-mmm-yy",
            "yy-mm-dd",
            "mmm-yy",
            "mmmm-yy",
            "mmm d, yyyy",
            "mmmm d, yyyy",
            "m/d/yy h:MM tt",
            "m/d/yy HH:MM");

    private static final Pattern PART = Pattern.compile("y{4}|yy|m{1,4}|d{1,4}|HH?|hh?|MM?|ss?|tt");
    private static final Pattern WORD = Pattern.compile("\\d{1,8}|\\p{L}+");
    private static final Pattern ISO = Pattern.compile("\\d{4}[-/.年]\\d\\d?[-/.月]\\d.*");
    private static final LocalDateTime EXAMPLE = LocalDateTime.of(2026, 11, 23, 14, 30);

    /** Acrobat reads a two-digit year from this one up as 19xx. */
    private static final int PIVOT = 50;

    static Optional<Format> of(StandardCall call) {
        return switch (call.function()) {
            case "AFDate_FormatEx" -> Optional.of(new DateStyle(call.text(0)));
            case "AFDate_Format" -> Optional.of(new DateStyle(NUMBERED.get(call.number(0, NUMBERED.size() - 1))));
            default -> Optional.empty();
        };
    }

    @Override
    public String read(String typed) {
        return parse(typed)
                .map(this::write)
                .orElseThrow(() -> new IllegalArgumentException("it takes a date such as " + write(EXAMPLE)));
    }

    @Override
    public String show(String value) {
        return parse(value).map(this::write).orElse(value);
    }

    private String write(LocalDateTime time) {
        return PART.matcher(pattern).replaceAll(found -> {
            String part = found.group();
            String javas = switch (part.charAt(0)) {
                case 'm' -> part.toUpperCase(Locale.ROOT);
                case 'M' -> part.toLowerCase(Locale.ROOT);
                case 'd' -> part.length() > 2 ? "E".repeat(part.length()) : part;
                case 't' -> "a";
                default -> part;
            };
            String text = DateTimeFormatter.ofPattern(javas, Locale.US).format(time);
            return part.equals("tt") ? text.toLowerCase(Locale.ROOT) : text;
        });
    }

    /** Numbers are taken in the pattern's order, unless a month has its name or the year comes first in full. */
    private Optional<LocalDateTime> parse(String typed) {
        String text = Normalizer.normalize(typed, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
        List<String> words =
                WORD.matcher(text).results().map(MatchResult::group).toList();
        List<String> parts = PART.matcher(ISO.matcher(text).matches() ? "yyyy mm dd HH MM ss" : pattern)
                .results()
                .map(MatchResult::group)
                .filter(part -> !part.equals("tt") && !part.startsWith("ddd"))
                .collect(Collectors.toCollection(ArrayList::new));
        Map<Character, Integer> found = new HashMap<>();
        words.stream().flatMap(word -> monthNamed(word).stream()).findFirst().ifPresent(month -> {
            found.put('m', month.getValue());
            parts.removeIf(part -> part.startsWith("m"));
        });
        List<String> numbers =
                cut(words.stream().filter(word -> word.matches("\\d+")).toList(), parts);
        if (numbers.size() > parts.size()) {
            return Optional.empty();
        }
        for (int at = 0; at < parts.size(); at++) {
            char part = parts.get(at).charAt(0);
            if (at < numbers.size()) {
                found.put(part == 'h' ? 'H' : part, Integer.parseInt(numbers.get(at)));
            } else if (part == 'm' || part == 'd') {
                return Optional.empty();
            }
        }
        return found.isEmpty() ? Optional.empty() : timeOf(found, words);
    }

    private static Optional<LocalDateTime> timeOf(Map<Character, Integer> found, List<String> words) {
        int year = found.getOrDefault('y', Year.now(ZoneId.systemDefault()).getValue());
        int hour = found.getOrDefault('H', 0);
        try {
            return Optional.of(LocalDateTime.of(
                            year < PIVOT ? 2000 + year : year < 100 ? 1900 + year : year,
                            found.getOrDefault('m', 1),
                            found.getOrDefault('d', 1),
                            words.contains("pm") ? hour % 12 + 12 : words.contains("am") ? hour % 12 : hour,
                            found.getOrDefault('M', 0),
                            found.getOrDefault('s', 0)))
                    .filter(time -> time.getYear() >= 1000 && time.getYear() <= 9999);
        } catch (DateTimeException noSuchDay) {
            return Optional.empty();
        }
    }

    /** Splits digits that were typed without separators: two for each part, or four for the year. */
    private static List<String> cut(List<String> numbers, List<String> parts) {
        int spare = numbers.size() == 1 && parts.size() > 1 ? numbers.get(0).length() - 2 * parts.size() : -1;
        if (spare != 0 && !(spare == 2 && parts.stream().anyMatch(part -> part.startsWith("y")))) {
            return numbers;
        }
        List<String> pieces = new ArrayList<>();
        int from = 0;
        for (String part : parts) {
            int to = Math.min(numbers.get(0).length(), from + (part.startsWith("y") ? 2 + spare : 2));
            pieces.add("0" + numbers.get(0).substring(from, to));
            from = to;
        }
        return pieces;
    }

    private static Optional<Month> monthNamed(String word) {
        return Arrays.stream(Month.values())
                .filter(month -> word.length() >= 3
                        && month.name().toLowerCase(Locale.ROOT).startsWith(word))
                .findFirst();
    }
}
