package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;

import com.sun.jna.CallbackReference;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.fontbox.ttf.FontHeaders;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;
import org.jspecify.annotations.Nullable;

/**
 * Helps PDFium to find an installed font where there is no fontconfig. A PDF asks for "DejaVuSerif-Bold", but PDFium knows that font as "DejaVu Serif
 * Bold", and by itself would draw a stand-in.
 */
final class InstalledFonts {

    // Offsets in FPDF_SYSFONTINFO.
    private static final int MAP_FONT = 24;
    private static final int GET_FONT = 32;

    private static final int BOLD = 600;

    /** PDFium has these built in, and most files use nothing else that they do not embed. */
    private static final Pattern STANDARD = Pattern.compile("(Helvetica|Times|Courier|Symbol|ZapfDingbats)\\b.*");

    /**
     * A holder class, so that the fonts' names are read only when a file asks for a font that is not a standard one.
     */
    private static final class Names {
        static final Map<String, String> BY_KEY = scan();
    }

    /** JNA holds callbacks weakly. */
    private static SystemFonts.@Nullable MapFont callback;

    private InstalledFonts() {}

    static void install() {
        Pointer info = PDFIUM.FPDF_GetDefaultSystemFontInfo();
        com.sun.jna.Function usual = com.sun.jna.Function.getFunction(info.getPointer(MAP_FONT));
        com.sun.jna.Function byName = com.sun.jna.Function.getFunction(info.getPointer(GET_FONT));
        callback = (self, weight, italic, charset, pitch, face) -> {
            String name = STANDARD.matcher(face).matches() ? null : nameOf(face, weight >= BOLD, italic != 0);
            Pointer font = name == null ? null : byName.invokePointer(new Object[] {self, name});
            return font != null ? font : usual.invokePointer(new Object[] {self, weight, italic, charset, pitch, face});
        };
        info.setPointer(MAP_FONT, CallbackReference.getFunctionPointer(callback));
        PDFIUM.FPDF_SetSystemFontInfo(info);
    }

    private static @Nullable String nameOf(String face, boolean bold, boolean italic) {
        String styled = Names.BY_KEY.get(key(face + (bold ? "bold" : "") + (italic ? "italic" : "")));
        return styled != null ? styled : Names.BY_KEY.get(key(face));
    }

    private static Map<String, String> scan() {
        Map<String, String> names = new HashMap<>();
        for (String folder : FontFolders.list()) {
            try (Stream<Path> files = Files.walk(Path.of(folder), FileVisitOption.FOLLOW_LINKS)) {
                files.filter(file -> file.toString().matches("(?i).*\\.[ot]tf")).forEach(file -> add(file, names));
            } catch (IOException | UncheckedIOException absent) {
                // Most of the folders do not exist on any one machine.
            }
        }
        return names;
    }

    private static void add(Path file, Map<String, String> names) {
        try {
            FontHeaders font = new org.apache.fontbox.ttf.OTFParser(false)
                    .parseTableHeaders(new RandomAccessReadBufferedFile(file));
            if (font.getName() != null && font.getFontFamily() != null) {
                String style = Objects.requireNonNullElse(font.getFontSubFamily(), "Regular");
                String known = font.getFontFamily() + (style.equals("Regular") ? "" : " " + style);
                names.putIfAbsent(key(font.getName()), known);
                names.putIfAbsent(key(known), known);
            }
        } catch (IOException | RuntimeException damaged) {
            // One bad font must not hide the others.
        }
    }

    private static String key(String name) {
        return name.toLowerCase(Locale.ROOT)
                .replaceAll("[-, ]", "")
                .replace("oblique", "italic")
                .replaceFirst("(regular|book)$", "");
    }
}
