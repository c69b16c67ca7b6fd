package dev.riffle.pdfium;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads from a font's name in a PDF, such as "TimesNewRomanPS-BoldMT", which font is wanted. */
final class FontNames {
    /**
     * Families that office programs name without embedding them. PDFium is told that they are installed, since it
     * otherwise drops the "Bold" from their names.
     */
    static final List<String> USUAL_FAMILIES = List.of(
            ("Aptos,Arial Black,Arial Narrow,Arial Unicode MS,Bahnschrift,Baskerville,Book Antiqua,Bookman Old Style,Calibri,Cambria,Candara,Century,Century Gothic,Century Schoolbook,"
                            + "Comic Sans MS,Consolas,Constantia,Corbel,David,Franklin Gothic,Frutiger,Futura,Garamond,Georgia,Gill Sans,Gill Sans MT,Helvetica Neue,Lato,Lucida Console,Lucida Grande,"
                            + "Lucida Sans,Lucida Sans Unicode,Malgun Gothic,Mangal,Meiryo,Menlo,Microsoft Sans Serif,Microsoft YaHei,Minion Pro,Myriad Pro,Open Sans,Palatino,Palatino Linotype,"
                            + "Roboto,Rockwell,Segoe UI,Simplified Arabic,Sylfaen,Tahoma,Traditional Arabic,Trebuchet MS,Univers,Verdana,Yu Gothic")
                    .split(",", -1));

    private static final int REGULAR = 400;
    private static final int BOLD = 700;
    private static final int FIXED_PITCH = 1;
    private static final int ROMAN = 0x10;

    /** Words for weights, in the order that they are looked for in a name. */
    private static final List<Map.Entry<String, Integer>> WEIGHTS = List.of(
            Map.entry("semibold", 600),
            Map.entry("demi", 600),
            Map.entry("black", 900),
            Map.entry("heavy", 800),
            Map.entry("bold", BOLD),
            Map.entry("medium", 500),
            Map.entry("light", 300),
            Map.entry("thin", 100));

    /** By Windows' numbers for character sets, which PDFium uses. */
    private static final Map<Integer, String> LANGUAGES = Map.of(
            128, "ja", 129, "ko", 134, "zh-cn", 136, "zh-tw", 161, "el", 177, "he", 178, "ar", 204, "ru", 222, "th");

    /** Office programs do not record a font's script, so their usual fonts are recognised by name. */
    private static final class Scripts {
        static final Map<String, Pattern> BY_LANGUAGE = Map.of(
                "ja", Pattern.compile("(?i)ms.?p?(gothic|mincho)|meiryo|yu.?(gothic|mincho)|hira"),
                "ko", Pattern.compile("(?i)malgun|batang|gulim|dotum|gungsuh"),
                "zh-cn", Pattern.compile("(?i)n?sim(sun|hei)|(microsoft.?)?yahei|kaiti|fangsong|dengxian"),
                "zh-tw", Pattern.compile("(?i)p?mingliu|(microsoft.?)?jhenghei|dfkai"),
                "hi", Pattern.compile("(?i)mangal|nirmala|kokila|aparajita"),
                "th", Pattern.compile("(?i)angsana|cordia|browallia|leelawadee|th.?sarabun"));
    }

    private static final Pattern STYLE =
            Pattern.compile("(?:[-,].*|(?:PS)?(?:Semibold|Bold|Italic|Oblique|Regular)*(?:MT)?)$");

    private FontNames() {}

    /**
     * The arguments are those of PDFium's {@code MapFont}. Its weight is only guessed from the width of stems, so a
     * weight in the name takes precedence.
     */
    static Fontconfig.Wish wishFor(String name, int weight, boolean italic, int characterSet, int pitchFamily) {
        String lower = name.toLowerCase(Locale.ROOT);
        String family = STYLE.matcher(name).replaceFirst("");
        String generic = (pitchFamily & FIXED_PITCH) != 0 ? "monospace" : (pitchFamily & ROMAN) != 0 ? "serif" : "";
        // fontconfig ignores spaces, but not hyphens: "MS-Gothic" is one family and "Calibri-Light" another's style.
        return new Fontconfig.Wish(
                Stream.of(name.replaceAll("[-,]", " "), family, generic)
                        .filter(each -> !each.isBlank())
                        .distinct()
                        .toList(),
                WEIGHTS.stream()
                        .filter(known -> lower.contains(known.getKey()))
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElse(weight >= BOLD ? BOLD : REGULAR),
                italic || lower.contains("italic") || lower.contains("oblique"),
                Optional.ofNullable(LANGUAGES.get(characterSet))
                        .or(() -> Scripts.BY_LANGUAGE.entrySet().stream()
                                .filter(script ->
                                        script.getValue().matcher(name).lookingAt())
                                .map(Map.Entry::getKey)
                                .findAny())
                        .orElse(""));
    }
}
