package dev.riffle.model;

import java.util.regex.Pattern;

/** File names that come from a PDF, made fit to offer in a save dialog on any system. */
public final class SafeNames {
    private static final int LONGEST = 60;
    private static final Pattern DEVICE = Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");

    private SafeNames() {}

    /** Without folders, hidden-file dots, control codes, or the marks that make "fdp.exe" read as "exe.pdf". */
    public static String of(String untrusted) {
        String name = untrusted
                .replaceFirst("(?s)^.*[/\\\\]", "")
                .replaceAll("[\\p{Cc}\\p{Cf}\\p{Cs}]", "")
                .replaceAll("[:*?\"<>|]", "_")
                .replaceAll("^[-.\\s]+|[.\\s]+$", "");
        int excess = name.codePointCount(0, name.length()) - LONGEST;
        if (excess > 0) {
            // The end is kept, since it has the extension.
            return of(name.substring(name.offsetByCodePoints(0, excess)));
        }
        return name.isEmpty() ? "attachment" : DEVICE.matcher(name).matches() ? "_" + name : name;
    }
}
