package dev.riffle.model.form;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A script that is one call of a function, with literals for arguments. The items of an array count as arguments. */
public record StandardCall(String function, List<String> arguments) {
    private static final int LONGEST = 2000;
    private static final String STRING = "\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'";
    private static final Pattern TOKEN =
            Pattern.compile("\\G(?:(\\s++|//.*+|/\\*(?s:.*?)\\*/)|" + STRING + "|[-+]?[\\w.]++|(?s:.))");
    private static final Pattern LITERAL = Pattern.compile("(?s)[\"'].*[\"']|true|false|[-+]?[\\d.]+");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|x(\\p{XDigit}{2})|(.))");
    /** What may stand before a bracket without being a function of the form's own. */
    private static final Pattern HARMLESS = Pattern.compile(
            "\\W|if|while|for|switch|return|else|Number|String|parseInt|parseFloat|isNaN|AFMakeNumber|(Math|util)\\.\\w+|.*\\.(toFixed|toString|replace)");

    private static final Set<String> PUNCTUATION = Set.of("(", ")", "[", "]", ",", ";", "new", "Array");

    /** Empty for any other script. */
    public static Optional<StandardCall> in(String script) {
        List<String> tokens = script.length() > LONGEST ? List.of() : tokensOf(script);
        if (tokens.size() < 3 || !tokens.get(1).equals("(")) {
            return Optional.empty();
        }
        List<String> rest = tokens.stream()
                .skip(1)
                .filter(token -> !PUNCTUATION.contains(token))
                .toList();
        return rest.stream().allMatch(LITERAL.asMatchPredicate())
                ? Optional.of(new StandardCall(
                        tokens.get(0), rest.stream().map(StandardCall::unquoted).toList()))
                : Optional.empty();
    }

    /** Whether it has nothing but comments. */
    public static boolean isBlank(String script) {
        return tokensOf(script).isEmpty();
    }

    /** Its strings and its other words, any of which may name a field. */
    public static Set<String> wordsIn(String script) {
        return tokensOf(script).stream().map(StandardCall::unquoted).collect(Collectors.toSet());
    }

    /** Whether it reaches fields only by their names as literals, and calls nothing that could reach others. */
    static boolean namesAllItUses(String script) {
        List<String> tokens = tokensOf(script);
        return in(script)
                        .filter(call -> call.function().equals("AFSimple_Calculate"))
                        .isPresent()
                || IntStream.range(1, tokens.size())
                        .filter(at -> tokens.get(at).equals("("))
                        .allMatch(at -> tokens.get(at - 1).endsWith("getField")
                                ? at + 2 < tokens.size()
                                        && tokens.get(at + 1).matches(STRING)
                                        && tokens.get(at + 2).equals(")")
                                : HARMLESS.matcher(tokens.get(at - 1)).matches());
    }

    /** A text as a literal. */
    public static String quoted(String text) {
        return text.chars()
                .mapToObj(unit -> unit < ' ' || unit > '~' || unit == '"' || unit == '\\'
                        ? String.format(Locale.ROOT, "\\u%04x", unit)
                        : Character.toString(unit))
                .collect(Collectors.joining("", "\"", "\""));
    }

    String text(int at) {
        return at < arguments.size() ? arguments.get(at) : "";
    }

    boolean flag(int at) {
        return text(at).equals("true") || text(at).equals("1");
    }

    /** Kept between 0 and a limit. */
    int number(int at, int most) {
        return text(at).matches("\\d{1,9}") ? Math.min(Integer.parseInt(text(at)), most) : 0;
    }

    private static List<String> tokensOf(String script) {
        return script.isEmpty()
                ? List.of()
                : TOKEN.matcher(script)
                        .results()
                        .filter(token -> token.group(1) == null)
                        .map(MatchResult::group)
                        .toList();
    }

    private static String unquoted(String token) {
        if (token.length() < 2 || (token.charAt(0) != '"' && token.charAt(0) != '\'')) {
            return token;
        }
        return ESCAPE.matcher(token.substring(1, token.length() - 1)).replaceAll(escape -> {
            String code = escape.group(1) == null ? escape.group(2) : escape.group(1);
            return Matcher.quoteReplacement(
                    code == null ? escape.group(3) : Character.toString(Integer.parseInt(code, 16)));
        });
    }
}
