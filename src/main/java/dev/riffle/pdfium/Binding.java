package dev.riffle.pdfium;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.StringArray;
import io.github.abacef.pdfium.fpdf_view.FPDF_LIBRARY_CONFIG;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Loads and initialises PDFium, from the file that the system property {@code riffle.pdfium} names. */
public final class Binding {
    private static final int NOW_LOCAL = 2;

    // PDFium exports its own FreeType and operator new. Opened locally, with a deep bind, it keeps to them.
    private static final int NOW_LOCAL_DEEP_BIND = NOW_LOCAL | 8;

    private static final String FILE = System.getProperty("riffle.pdfium");
    private static final Map<String, ?> OPTIONS = com.sun.jna.Platform.isLinux()
            ? Map.of(Library.OPTION_STRING_ENCODING, "UTF-8", Library.OPTION_OPEN_FLAGS, NOW_LOCAL_DEEP_BIND)
            : Map.of(Library.OPTION_STRING_ENCODING, "UTF-8");

    static final NativeLibrary LIBRARY = NativeLibrary.getInstance(FILE, OPTIONS);
    static final PdfiumApi PDFIUM = Native.load(FILE, PdfiumApi.class, OPTIONS);

    /** In a field, since PDFium keeps the address. */
    private static final StringArray FONT_FOLDERS =
            new StringArray(FontFolders.list().toArray(String[]::new), "UTF-8");

    private Binding() {}

    /** Must come before any other use of this package. Throws {@link LinkageError} if PDFium cannot be loaded. */
    public static void initialise() {
        FPDF_LIBRARY_CONFIG config = new FPDF_LIBRARY_CONFIG();
        config.version = 2;
        if (FONT_FOLDERS.getPointer(0) != null) {
            config.m_pUserFontPaths = FONT_FOLDERS;
        }
        PDFIUM.FPDF_InitLibraryWithConfig(config);
        if (Fontconfig.SYSTEM.isPresent()) {
            SystemFonts.install(Fontconfig.SYSTEM.get());
        } else if (config.m_pUserFontPaths != null) {
            InstalledFonts.install();
        }
    }

    /** The first of some libraries that is installed. It is opened locally, so that its picture libraries never meet PDFium's. */
    public static Optional<NativeLibrary> firstOf(List<String> files) {
        for (String file : files) {
            try {
                return Optional.of(NativeLibrary.getInstance(
                        file,
                        com.sun.jna.Platform.isLinux() ? Map.of(Library.OPTION_OPEN_FLAGS, NOW_LOCAL) : Map.of()));
            } catch (UnsatisfiedLinkError absent) {
                // The next may be there.
            }
        }
        return Optional.empty();
    }

    /** Why the last attempt to open a document failed. On Windows, PDFium keeps it where the JVM may overwrite it. */
    static int lastError() {
        return com.sun.jna.Platform.isWindows()
                ? Native.getLastError()
                : PDFIUM.FPDF_GetLastError().intValue();
    }
}
