package dev.riffle.pdfium;

import java.util.List;

/** Where PDFium looks for fonts that a file does not embed. By itself it knows nothing of a user's own folders. */
final class FontFolders {
    private FontFolders() {}

    /** A list replaces PDFium's own, so it repeats that. Empty on Windows, where a list would turn off GDI's lookup. */
    static List<String> list() {
        String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
        if (com.sun.jna.Platform.isWindows()) {
            return List.of();
        }
        if (com.sun.jna.Platform.isMac()) {
            return List.of(home + "/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts");
        }
        String data = System.getenv().getOrDefault("XDG_DATA_HOME", "");
        return List.of(
                (data.isEmpty() ? home + "/.local/share" : data) + "/fonts",
                home + "/.fonts",
                "/usr/share/fonts",
                "/usr/local/share/fonts",
                "/usr/share/X11/fonts/Type1",
                "/usr/share/X11/fonts/TTF");
    }
}
