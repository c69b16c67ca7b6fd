package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Callback;
import com.sun.jna.CallbackReference;
import com.sun.jna.Memory;
import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives PDFium the font that fontconfig chooses for each one that a file names and does not include. */
final class SystemFonts {
    interface EnumFonts extends Callback {
        void invoke(Pointer self, Pointer mapper);
    }

    interface MapFont extends Callback {
        @Nullable
        Pointer invoke(Pointer self, int weight, int italic, int characterSet, int pitchFamily, String name);
    }

    interface GetFontData extends Callback {
        NativeLong invoke(Pointer self, Pointer font, int table, @Nullable Pointer buffer, NativeLong size);
    }

    interface GetFaceName extends Callback {
        NativeLong invoke(Pointer self, Pointer font, @Nullable Pointer buffer, NativeLong size);
    }

    // FPDF_SYSFONTINFO, whose other callbacks may be null.
    private static final int STRUCT_BYTES = 72;
    private static final int ENUM_FONTS = 16;
    private static final int MAP_FONT = 24;
    private static final int GET_FONT_DATA = 40;
    private static final int GET_FACE_NAME = 48;

    /** The tag "ttcf", which starts a collection of faces and asks for the whole of one. */
    private static final int COLLECTION = 0x74746366;

    private static final int SYMBOL_SET = 2;

    /**
     * The standard fonts, for which files give no widths. PDFium also asks for Arial, Times New Roman and Courier New
     * by these names.
     */
    private static final Pattern STANDARD = Pattern.compile("(Helvetica|Times|Courier)(-.*)?");

    /**
     * Families with the widths of the standard fonts. With any other, text would run out of its place, so PDFium's
     * built-in font is better.
     */
    private static final Pattern SAME_WIDTHS = Pattern.compile(
            "Helvetica|Times|Courier|Arial|Liberation|Arimo|Tinos|Cousine|Nimbus|TeX Gyre|Free(Sans|Serif|Mono)");

    private static final Map<String, String> WINDOWS_NAMES =
            Map.of("Helvetica", "Arial", "Times", "Times New Roman", "Courier", "Courier New");

    /** JNA holds callbacks weakly, and PDFium keeps the struct's address. */
    private static @Nullable SystemFonts installed;

    private final Fontconfig fontconfig;
    private final Memory struct = new Memory(STRUCT_BYTES);
    private final EnumFonts enumFonts = this::enumFonts;
    private final MapFont mapFont = this::mapFont;
    private final GetFontData getFontData = this::fontData;
    private final GetFaceName getFaceName = this::faceName;

    /** A font's handle is its place here, counted from 1. */
    private final List<Fontconfig.Face> faces = new ArrayList<>();

    private final Map<String, Pointer> handles = new HashMap<>();

    private SystemFonts(Fontconfig fontconfig) {
        this.fontconfig = fontconfig;
    }

    static void install(Fontconfig fontconfig) {
        installed = new SystemFonts(fontconfig);
        installed.struct.clear();
        installed.struct.setInt(0, 1);
        installed.struct.setPointer(ENUM_FONTS, CallbackReference.getFunctionPointer(installed.enumFonts));
        installed.struct.setPointer(MAP_FONT, CallbackReference.getFunctionPointer(installed.mapFont));
        installed.struct.setPointer(GET_FONT_DATA, CallbackReference.getFunctionPointer(installed.getFontData));
        installed.struct.setPointer(GET_FACE_NAME, CallbackReference.getFunctionPointer(installed.getFaceName));
        PDFIUM.FPDF_SetSystemFontInfo(installed.struct);
    }

    private void enumFonts(Pointer self, Pointer mapper) {
        Stream.concat(FontNames.USUAL_FAMILIES.stream(), fontconfig.families().stream())
                .forEach(family ->
                        Direct.FPDF_AddInstalledFont(Pointer.nativeValue(mapper), (family + "\0").getBytes(UTF_8), 0));
    }

    private @Nullable Pointer mapFont(
            Pointer self, int weight, int italic, int characterSet, int pitchFamily, String name) {
        Matcher standard = STANDARD.matcher(name);
        String asked = standard.matches()
                ? WINDOWS_NAMES.get(standard.group(1)) + Objects.requireNonNullElse(standard.group(2), "")
                : name;
        Fontconfig.Wish wish = FontNames.wishFor(asked, weight, italic != 0, characterSet, pitchFamily);
        return fontconfig
                .match(wish)
                .filter(face -> standard.matches()
                        ? SAME_WIDTHS.matcher(face.family()).lookingAt()
                        : characterSet != SYMBOL_SET || isNamed(face, wish))
                .map(this::handleOf)
                .orElse(null);
    }

    /**
     * Whether the face is of a family that was asked for. No other will do for a symbol font, whose codes would mean
     * other things.
     */
    private static boolean isNamed(Fontconfig.Face face, Fontconfig.Wish wish) {
        return wish.families().stream()
                .anyMatch(family ->
                        family.replace(" ", "").equalsIgnoreCase(face.family().replace(" ", "")));
    }

    private Pointer handleOf(Fontconfig.Face face) {
        return handles.computeIfAbsent(face.index() + " " + face.file(), unknown -> {
            faces.add(face);
            return new Pointer(faces.size());
        });
    }

    /**
     * For a face in a collection, it gives the bytes from the face's start to the end of the file. PDFium finds the
     * face by that length.
     */
    private NativeLong fontData(Pointer self, Pointer font, int table, @Nullable Pointer buffer, NativeLong size) {
        Fontconfig.Face face = faceOf(font);
        try (RandomAccessFile file = new RandomAccessFile(face.file().toFile(), "r")) {
            boolean collection = file.readInt() == COLLECTION;
            if (table != 0 && !(collection && table == COLLECTION)) {
                return new NativeLong(0);
            }
            long start = 0;
            if (collection && table == 0) {
                file.seek(12 + 4L * face.index());
                start = file.readInt();
            }
            long length = file.length() - start;
            file.seek(start);
            byte[] block = new byte[1 << 16];
            for (long done = 0; buffer != null && size.longValue() >= length && done < length; done += block.length) {
                int count = (int) Math.min(block.length, length - done);
                file.readFully(block, 0, count);
                buffer.write(done, block, 0, count);
            }
            return new NativeLong(length);
        } catch (IOException unreadable) {
            return new NativeLong(0);
        }
    }

    /** The name is unique, since PDFium caches loaded faces by it. */
    private NativeLong faceName(Pointer self, Pointer font, @Nullable Pointer buffer, NativeLong size) {
        byte[] name = (faceOf(font).family() + " " + Pointer.nativeValue(font)).getBytes(UTF_8);
        if (buffer != null && size.longValue() >= name.length) {
            buffer.write(0, name, 0, name.length);
        }
        return new NativeLong(name.length);
    }

    private Fontconfig.Face faceOf(Pointer font) {
        return faces.get((int) Pointer.nativeValue(font) - 1);
    }
}
