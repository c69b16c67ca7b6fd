package dev.riffle.model;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Languages to recognise, by Tesseract's names for them. No names mean English and, if it is installed, the user's own
 * language.
 */
public record Languages(List<String> names) {
    public static final Languages USUAL = new Languages(List.of());
    public static final int MOST = 8;
    public static final int LONGEST_NAME = 60;

    private static final Pattern NAME = Pattern.compile("(script/)?[\\w-]{1,40}");

    /** Throws {@link IllegalArgumentException}, with a reason for people. */
    public Languages {
        names = names.stream().distinct().toList();
        if (names.size() > MOST) {
            throw new IllegalArgumentException("at most " + MOST + " languages can be read at once");
        }
        for (String name : names) {
            if (!NAME.matcher(name).matches()) {
                throw new IllegalArgumentException("'" + name + "' is no name of a language, such as eng or deu");
            }
        }
    }

    /** Reads "eng+deu", and looser forms such as "en, DE". */
    public static Languages parse(String typed) {
        return new Languages(Pattern.compile("[+,;\\s]+")
                .splitAsStream(typed)
                .filter(name -> !name.isEmpty())
                .map(name -> name.length() <= 3 ? name.toLowerCase(Locale.ROOT) : name)
                .map(name -> name.length() == 2 ? nameOf(Locale.forLanguageTag(name)) : name)
                .toList());
    }

    /** The names to give Tesseract, at least one. They need not be installed. */
    public List<String> among(List<String> installed) {
        List<String> usual = Stream.of(nameOf(Locale.getDefault()), "eng")
                .distinct()
                .filter(installed::contains)
                .toList();
        return !names.isEmpty() ? names : usual.isEmpty() ? List.of("eng") : usual;
    }

    /** Most of Tesseract's names are the three letters of ISO 639. */
    public static String nameOf(Locale locale) {
        if (locale.getLanguage().equals("zh")) {
            return Set.of("TW", "HK").contains(locale.getCountry()) ? "chi_tra" : "chi_sim";
        }
        return Arrays.asList(Locale.getISOLanguages()).contains(locale.getLanguage())
                ? locale.getISO3Language()
                : locale.getLanguage();
    }

    /** "German (deu)". */
    public static String titleOf(String name) {
        return Arrays.stream(Locale.getISOLanguages())
                .map(Locale::forLanguageTag)
                .filter(locale -> nameOf(locale).equals(name))
                .map(locale -> locale.getDisplayLanguage(Locale.ENGLISH) + " (" + name + ")")
                .findFirst()
                .orElse(name);
    }

    @Override
    public String toString() {
        return String.join("+", names);
    }
}
