package dev.riffle.model.redact;

import dev.riffle.model.Sentences;
import dev.riffle.model.text.Query;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;

/** The kinds of secret that people most often look for, each as a regular expression. */
public enum ReadyMade {
    /** A line may break after any full stop in an address. Within its domain, that is told from a sentence's end by what follows. */
    EMAIL(
            "e-mail addresses",
            "(?:\\{[\\w.,\\x20-]+\\}|(?:[\\w.%+'-]+[._]\\n)?[\\w.%+'-]+)\\s?@\\s?[\\w-]+\\.\\n?[\\w-]+(?:\\.(?:[\\w-]+|\\n(?:com|org|net|edu|gov|ac|co|uk|de|fr|eu)\\b))*"),

    /**
     * A number with a country's code, an area code in brackets or a leading 0, one in the North American forms, or any after a word such as "Tel.". Digits
     * that follow it are taken too, since stopping could leave half of the next number.
     */
    PHONE(
            "telephone numbers",
            String.join(
                    "|",
                    "(?:\\+\\x20?\\d|\\(\\+?\\d\\d|\\b00?[1-9])(?:[\\x20\\n()-]{0,3}\\d){7}(?:[\\x20()-]{0,2}\\d)*",
                    "(?:\\+\\d{1,3}[\\x20.]?|\\b0)[1-9]\\d{0,3}(?:\\.\\d{2,4}){2}\\.\\d{2,4}(?:\\.\\d\\d)?",
                    "\\b0[1-9]\\d{1,3}\\x20?/\\x20?\\d(?:[\\x20-]?\\d){4,}",
                    "(?:\\+?\\b1[\\x20.-]?|\\b)[2-9]\\d\\d[\\x20\\n./-]{1,2}\\d{3}[\\x20\\n.-]{1,2}\\d{4}\\b",
                    "\\b[2-9]\\d\\d(?:-|[2-9]\\d\\d)\\d{4}\\b",
                    "\\b(?:tel|telephone|phone|fax|mobile|cell)\\b[.:\\s]*\\d(?:[\\x20()./-]{0,2}\\d){5,}"));

    private final String title;
    private final String expression;

    ReadyMade(String title, String expression) {
        this.title = title;
        this.expression = expression;
    }

    /** What to call a query in a message. */
    public static String titleOf(Query query) {
        return Arrays.stream(values())
                .filter(kind -> kind.expression.equals(query.typed()))
                .map(kind -> kind.title)
                .findAny()
                .orElse(Sentences.oneLine(query.typed()));
    }

    /** Throws {@link IllegalArgumentException} if there is none of that name. */
    public static ReadyMade named(String name) {
        return switch (name.toLowerCase(Locale.ROOT).replaceAll("-|s$", "")) {
            case "email", "mail" -> EMAIL;
            case "phone", "telephone" -> PHONE;
            default -> throw new IllegalArgumentException("'" + name + "' is neither email nor phone");
        };
    }

    public String title() {
        return title;
    }

    public Query query() {
        return new Query(expression, Set.of(Query.Option.REGEX));
    }
}
