package dev.riffle.pdfium;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** Where PDFium looks for fonts that a file does not embed. By itself it knows nothing of a user's own folders. */
public final class FontFolders {
    private static final Set<String> ENDINGS = Set.of("ttf", "ttc", "otf", "otc", "pfa", "pfb");

    private FontFolders() {}

    /** All that a confined engine must be able to read for its fonts, beyond {@code /usr/share}. It does not load PDFium. */
    public static List<File> inUse() throws IOException {
        List<File> readable = new ArrayList<>();
        for (String named :
                Fontconfig.SYSTEM.isPresent() ? Fontconfig.SYSTEM.get().folders() : list()) {
            File folder = new File(named).getCanonicalFile();
            String path = folder.getPath() + "/";
            if (path.startsWith("/usr/share/")) {
                continue;
            }
            // Fontconfig may have been pointed, or linked, to a folder that has other things too.
            boolean onlyFonts = path.contains("/fonts/") || path.contains("/.fonts/");
            if (onlyFonts) {
                readable.add(folder);
            }
            for (String name : Objects.requireNonNullElse(folder.list(), new String[0])) {
                // A user's fonts are often links to somewhere else.
                if (isFont(name) && (!onlyFonts || isLink(path, name))) {
                    readable.add(new File(folder, name));
                }
            }
        }
        return readable;
    }

    private static boolean isFont(String name) {
        return ENDINGS.contains(name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT));
    }

    private static boolean isLink(String folder, String name) {
        try {
            return Files.isSymbolicLink(Path.of(folder, name));
        } catch (InvalidPathException notInThisLocale) {
            return false;
        }
    }

    /**
     * The user's folders and PDFium's defaults, since a list replaces those. Empty on Windows, where a list would turn
     * off GDI's lookup.
     */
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
