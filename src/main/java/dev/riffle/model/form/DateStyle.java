package dev.riffle.model.form;

import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.Year;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Acrobat's {@code AFDate} and {@code AFTime} helpers, {@code util.printd} and {@code util.scand}. In a pattern, m is the month and M the minute. */
public record DateStyle(String pattern) implements Format {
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

    private static final List<String> TIMES = List.of("HH:MM", "h:MM tt", "HH:MM:ss", "h:MM:ss tt");

    /** The words that may stand in a date, besides the names of months and days. */
    private static final Pattern FILLER = Pattern.compile("[ap]m?|m|st|nd|rd|th|of|at|t|h|[年月日]");

    private static final Pattern PART = Pattern.compile("\\\\.|y{4}|yy|m{1,4}|d{1,4}|HH?|hh?|MM?|ss?|tt");
    private static final Pattern WORD = Pattern.compile("\\d{1,8}|\\p{L}+");
    private static final Pattern ISO = Pattern.compile("\\d{4}[-/.年]\\d\\d?[-/.月]\\d.*");
    private static final LocalDateTime EXAMPLE = LocalDateTime.of(2026, 11, 23, 14, 30);

    /** Acrobat reads a two-digit year from this one up as 19xx. */
    private static final int PIVOT = 50;

    /** A two-digit year that is further ahead than this could as well be a year of birth. */
    private static final int YEARS_AHEAD = 10;

    static Optional<Format> of(StandardCall call) {
        return switch (call.function()) {
            case "AFDate_FormatEx", "AFDate_KeystrokeEx", "AFTime_FormatEx", "AFTime_KeystrokeEx" ->
                Optional.of(new DateStyle(call.text(0)));
            case "AFTime_Format", "AFTime_Keystroke" ->
                Optional.of(new DateStyle(TIMES.get(call.number(0, TIMES.size() - 1))));
            case "AFDate_Format", "AFDate_Keystroke" ->
                Optional.of(new DateStyle(NUMBERED.get(call.number(0, NUMBERED.size() - 1))));
            default -> Optional.empty();
        };
    }

    @Override
    public String read(String typed) {
        return parse(typed)
                .filter(time -> hasPlainCentury(time, typed))
                .map(this::withItsCentury)
                .orElseThrow(() -> new IllegalArgumentException(
                        "Enter a " + (hasDay() ? "date" : "time") + " such as " + write(EXAMPLE)));
    }

    @Override
    public String show(String value) {
        return parse(value).map(this::withItsCentury).orElse(value);
    }

    public String write(LocalDateTime time) {
        return PART.matcher(pattern).replaceAll(found -> {
            String part = found.group();
            if (part.startsWith("\\")) {
                return Matcher.quoteReplacement(part.substring(1));
            }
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
    public Optional<LocalDateTime> parse(String typed) {
        String text = Normalizer.normalize(typed, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
        List<String> words =
                WORD.matcher(text).results().map(MatchResult::group).toList();
        List<String> numbers =
                words.stream().filter(word -> word.matches("\\d+")).toList();
        List<String> parts = partsOf(ISO.matcher(text).matches() ? "yyyy mm dd HH MM ss" : pattern);
        Map<Character, Integer> found = new HashMap<>();
        Optional<Month> month = words.stream()
                .flatMap(word -> named(Month.values(), word).stream())
                .findFirst();
        if (month.isPresent()) {
            found.put('m', month.get().getValue());
            parts.removeIf(part -> part.startsWith("m"));
            // Beside a month's name people write the day before the year, whatever the form's order is.
            boolean yearFirst = !numbers.isEmpty() && (numbers.get(0).length() == 4 || pattern.matches("y+.?mmm.*"));
            parts.sort(Comparator.comparingInt(part -> (yearFirst ? "ydHhMs" : "dyHhMs").indexOf(part.charAt(0))));
        } else if (numbers.size() > 1
                && parts.indexOf("yyyy") == 0
                && numbers.get(0).length() != 4) {
            return Optional.empty();
        }
        numbers = cut(numbers, parts);
        if (numbers.size() > parts.size() || !words.stream().allMatch(this::belongs)) {
            return Optional.empty();
        }
        for (int at = 0; at < parts.size(); at++) {
            char part = parts.get(at).charAt(0);
            if (at < numbers.size()) {
                found.put(part == 'h' ? 'H' : part, Integer.parseInt(numbers.get(at)));
            } else if (part == 'y' || part == 'm' || part == 'd') {
                return Optional.empty();
            }
        }
        return found.isEmpty() ? Optional.empty() : timeOf(found, words);
    }

    /** The parts of a pattern that are numbers, or a month. */
    private static List<String> partsOf(String pattern) {
        return PART.matcher(pattern)
                .results()
                .map(MatchResult::group)
                .filter(part -> !part.equals("tt") && !part.startsWith("ddd") && !part.startsWith("\\"))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private boolean hasDay() {
        return partsOf(pattern).stream().anyMatch(part -> part.matches("[ymd]+"));
    }

    private boolean belongs(String word) {
        return word.matches("\\d+")
                || FILLER.matcher(word).matches()
                || named(Month.values(), word).isPresent()
                || named(DayOfWeek.values(), word).isPresent()
                || pattern.replace("\\", "").toLowerCase(Locale.ROOT).contains(word);
    }

    /** Whether the user has said which century it is, or need not. */
    private boolean hasPlainCentury(LocalDateTime time, String typed) {
        return !pattern.contains("yyyy")
                || time.getYear() <= Year.now(ZoneId.systemDefault()).getValue() + YEARS_AHEAD
                || Normalizer.normalize(typed, Normalizer.Form.NFKC).contains(Integer.toString(time.getYear()));
    }

    /** A year keeps its four digits where two would be read as another. */
    private String withItsCentury(LocalDateTime time) {
        boolean isImplied = time.getYear() >= 1900 + PIVOT && time.getYear() < 2000 + PIVOT;
        return (isImplied ? this : new DateStyle(pattern.replaceAll("y{4}|yy", "yyyy"))).write(time);
    }

    private static Optional<LocalDateTime> timeOf(Map<Character, Integer> found, List<String> words) {
        int year = found.getOrDefault('y', Year.now(ZoneId.systemDefault()).getValue());
        int hour = found.getOrDefault('H', 0);
        try {
            return Optional.of(LocalDateTime.of(
                            year < PIVOT ? 2000 + year : year < 100 ? 1900 + year : year,
                            found.getOrDefault('m', 1),
                            found.getOrDefault('d', 1),
                            words.contains("pm") || words.contains("p")
                                    ? hour % 12 + 12
                                    : words.contains("am") || words.contains("a") ? hour % 12 : hour,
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

    /** A month or a day of the week, by at least three letters of its English name. */
    private static <E extends Enum<E>> Optional<E> named(E[] all, String word) {
        return Arrays.stream(all)
                .filter(each -> word.length() >= 3
                        && each.name().toLowerCase(Locale.ROOT).startsWith(word))
                .findFirst();
    }
}
