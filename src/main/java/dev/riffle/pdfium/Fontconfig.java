package dev.riffle.pdfium;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Asks fontconfig which installed font stands in for one that a PDF names, as every other program on the desktop does. */
final class Fontconfig {
    /** One face of a font file. */
    record Face(Path file, int index, String family) {}

    /** The families are in the order of preference. The language is a tag such as "ja", or empty. */
    record Wish(List<String> families, int weight, boolean italic, String language) {}

    private static final int ITALIC = 100;

    /**
     * The part of a font's index that chooses the face. The higher bits choose an instance of a variable font, which
     * PDFium cannot use.
     */
    private static final int FACE_BITS = 0xFFFF;

    /** Empty on a system without fontconfig. */
    static final Optional<Fontconfig> SYSTEM = com.sun.jna.Platform.isLinux() ? load() : Optional.empty();

    private final NativeLibrary library;

    private Fontconfig(NativeLibrary library) {
        this.library = library;
    }

    private static Optional<Fontconfig> load() {
        try {
            // Opened locally, so that its FreeType never meets PDFium's.
            return Optional.of(new Fontconfig(NativeLibrary.getInstance(
                    "libfontconfig.so.1",
                    Map.of(Library.OPTION_STRING_ENCODING, "UTF-8", Library.OPTION_OPEN_FLAGS, 2))));
        } catch (UnsatisfiedLinkError absent) {
            return Optional.empty();
        }
    }

    Optional<Face> match(Wish wish) {
        Pointer pattern = pointer("FcPatternCreate");
        wish.families().forEach(family -> number("FcPatternAddString", pattern, "family", family));

        if (!wish.language().isEmpty()) {
            number("FcPatternAddString", pattern, "lang", wish.language());
        }
        number("FcPatternAddInteger", pattern, "weight", number("FcWeightFromOpenType", wish.weight()));
        number("FcPatternAddInteger", pattern, "slant", wish.italic() ? ITALIC : 0);
        number("FcPatternAddBool", pattern, "outline", 1);
        number("FcConfigSubstitute", null, pattern, 0);
        number("FcDefaultSubstitute", pattern);
        Pointer match = pointer("FcFontMatch", null, pattern, new int[1]);
        number("FcPatternDestroy", pattern);
        if (match == null) {
            return Optional.empty();
        }
        int[] index = {0};
        number("FcPatternGetInteger", match, "index", 0, index);
        Face face = new Face(Path.of(text(match, "file")), index[0] & FACE_BITS, text(match, "family"));
        number("FcPatternDestroy", match);
        return Optional.of(face);
    }

    /** Reads the settings and the list of fonts, once and for all, and returns every folder that has any. */
    List<String> folders() {
        number("FcConfigSetRescanInterval", null, 0);
        Pointer list = pointer("FcConfigGetFontDirs", (Object) null);
        List<String> folders = new ArrayList<>();
        for (Pointer next = pointer("FcStrListNext", list); next != null; next = pointer("FcStrListNext", list)) {
            folders.add(next.getString(0));
        }
        number("FcStrListDone", list);
        return folders;
    }

    /** The families of all installed fonts. */
    List<String> families() {
        Pointer everything = pointer("FcPatternCreate");
        Pointer wanted = pointer("FcObjectSetCreate");
        number("FcObjectSetAdd", wanted, "family");
        // An FcFontSet is a count, a capacity and an array of patterns.
        Pointer set = pointer("FcFontList", null, everything, wanted);
        List<String> families = IntStream.range(0, set.getInt(0))
                .mapToObj(at -> text(set.getPointer(8).getPointer((long) at * Native.POINTER_SIZE), "family"))
                .toList();
        number("FcFontSetDestroy", set);
        number("FcObjectSetDestroy", wanted);
        number("FcPatternDestroy", everything);
        return families;
    }

    private String text(Pointer pattern, String property) {
        PointerByReference value = new PointerByReference();
        return number("FcPatternGetString", pattern, property, 0, value) == 0
                ? value.getValue().getString(0, "UTF-8")
                : "";
    }

    private Pointer pointer(String function, @Nullable Object... arguments) {
        return library.getFunction(function).invokePointer(arguments);
    }

    @CanIgnoreReturnValue
    private int number(String function, @Nullable Object... arguments) {
        return library.getFunction(function).invokeInt(arguments);
    }
}
