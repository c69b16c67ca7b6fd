package dev.riffle.engine.child.ocr;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.sun.jna.Library;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import dev.riffle.model.Area;
import dev.riffle.model.Fault;
import dev.riffle.model.Gap;
import dev.riffle.model.PdfException;
import dev.riffle.model.Point;
import dev.riffle.model.Quad;
import dev.riffle.model.Rotation;
import dev.riffle.model.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The installed Tesseract, as a library in this process, where it is confined with all the rest. */
final class Tesseract {
    /** Its box is in fractions of the picture, and reaches as high and as low as the rest of its line. */
    record Found(Words.Word word, Rotation turn, float confidence) {}

    private record Raw(String text, Area box, double baseline, Rotation turn, boolean endsLine, float confidence) {}

    private static final List<String> FILES = List.of(
            "libtesseract.so.5",
            "libtesseract.so.4",
            "/opt/homebrew/lib/libtesseract.dylib",
            "/usr/local/lib/libtesseract.dylib",
            "C:/Program Files/Tesseract-OCR/libtesseract-5.dll");

    // From its headers.
    private static final int FIND_THE_LAYOUT = 3;
    private static final int LINE = 2;
    private static final int WORD = 3;

    private final NativeLibrary library;
    private final Pointer api;
    private String language = "";

    Tesseract() throws PdfException {
        library = FILES.stream()
                .flatMap(file -> load(file).stream())
                .findFirst()
                .orElseThrow(() -> new PdfException(
                        Fault.NOT_INSTALLED,
                        "Tesseract is not installed. On Debian and Ubuntu its package is tesseract-ocr"));
        api = pointer("TessBaseAPICreate");
    }

    /** The names of the languages that are installed. */
    List<String> languages() {
        if (language.isEmpty()) {
            // Tesseract chooses its data folder when it first loads a language, even if that fails.
            use("eng");
        }
        Pointer names = pointer("TessBaseAPIGetAvailableLanguagesAsVector", api);
        List<String> all = Arrays.stream(names.getStringArray(0, "UTF-8"))
                .filter(name -> !Set.of("osd", "equ").contains(name))
                .toList();
        call("TessDeleteTextArray", names);
        return all;
    }

    /** Loads languages, whose names are joined by "+". Returns whether their data could be read. */
    @CanIgnoreReturnValue
    boolean use(String names) {
        if (!names.equals(language)) {
            language = call("TessBaseAPIInit3", api, null, names) == 0 ? names : "";
            call("TessBaseAPISetPageSegMode", api, FIND_THE_LAYOUT);
        }
        return !language.isEmpty();
    }

    /** The picture has a byte for each pixel. Nothing but the end of the process stops this. */
    List<Found> read(byte[] grey, int width, int height, int dotsPerInch) throws PdfException {
        call("TessBaseAPISetImage", api, grey, width, height, 1, width);
        call("TessBaseAPISetSourceResolution", api, dotsPerInch);
        if (call("TessBaseAPIRecognize", api, null) != 0) {
            throw new PdfException(Fault.DAMAGED, "Tesseract could not read it");
        }
        List<Found> found = new ArrayList<>();
        List<Raw> line = new ArrayList<>();
        Pointer words = pointer("TessBaseAPIGetIterator", api);
        for (boolean more = words != null;
                more && found.size() + line.size() < Words.MOST;
                more = call("TessResultIteratorNext", words, WORD) != 0) {
            Pointer text = pointer("TessResultIteratorGetUTF8Text", words, WORD);
            if (text != null) {
                Raw word = rawAt(words, text.getString(0, "UTF-8"), width, height);
                call("TessDeleteText", text);
                if (!word.text().isEmpty()) {
                    line.add(word);
                }
                if (word.endsLine()) {
                    found.addAll(levelled(line));
                    line.clear();
                }
            }
        }
        found.addAll(levelled(line));
        call("TessResultIteratorDelete", words);
        call("TessBaseAPIClear", api);
        return found;
    }

    /** The word at the iterator, with its box and baseline in the picture as turned to make the word level. */
    private Raw rawAt(Pointer words, String text, double width, double height) {
        Pointer place = pointer("TessResultIteratorGetPageIterator", words);
        int[][] at = new int[4][1];
        call("TessPageIteratorBaseline", place, WORD, at[0], at[1], at[2], at[3]);
        int down = at[3][0] - at[1][0];
        Rotation turn = Math.abs(down) <= Math.abs(at[2][0] - at[0][0])
                ? Rotation.NONE
                : down > 0 ? Rotation.LEFT : Rotation.RIGHT;
        double baseline = new Point((at[0][0] + at[2][0]) / 2.0 / width, (at[1][0] + at[3][0]) / 2.0 / height)
                .turned(turn)
                .y();
        call("TessPageIteratorBoundingBox", place, WORD, at[0], at[1], at[2], at[3]);
        Area box = new Area(at[0][0] / width, at[1][0] / height, at[2][0] / width, at[3][0] / height).turned(turn);
        return new Raw(
                text.replaceAll("[\\s\\p{Cc}\uFFFC]", ""),
                box,
                Math.max(box.top(), Math.min(baseline, box.bottom())),
                turn,
                call("TessPageIteratorIsAtFinalElement", place, LINE, WORD) != 0,
                library.getFunction("TessResultIteratorConfidence").invokeFloat(new Object[] {words, WORD}));
    }

    /**
     * Gives the words of a line at least a common height. That is the height two thirds of the way up the sorted ones,
     * since Tesseract makes a few words too tall. Each word keeps its own baseline, since a scan is seldom straight.
     */
    private static List<Found> levelled(List<Raw> line) {
        double[] heights = line.stream()
                .mapToDouble(word -> word.baseline() - word.box().top())
                .sorted()
                .toArray();
        double ascent = heights.length == 0 ? 0 : heights[heights.length * 2 / 3];
        return IntStream.range(0, line.size())
                .mapToObj(at -> {
                    Raw raw = line.get(at);
                    Area box = raw.box()
                            .union(new Area(
                                    raw.box().left(),
                                    raw.baseline() - 1.1 * ascent,
                                    raw.box().right(),
                                    raw.baseline() + 0.35 * ascent));
                    return new Found(
                            new Words.Word(
                                    raw.text(),
                                    Quad.of(box).turned(raw.turn().inverse()),
                                    at == line.size() - 1 ? Gap.LINE : Gap.SPACE),
                            raw.turn(),
                            raw.confidence());
                })
                .toList();
    }

    private static Optional<NativeLibrary> load(String file) {
        try {
            // Opened locally, so that its picture libraries never meet PDFium's.
            return Optional.of(NativeLibrary.getInstance(
                    file, com.sun.jna.Platform.isLinux() ? Map.of(Library.OPTION_OPEN_FLAGS, 2) : Map.of()));
        } catch (UnsatisfiedLinkError absent) {
            return Optional.empty();
        }
    }

    private Pointer pointer(String function, @Nullable Object... arguments) {
        return library.getFunction(function).invokePointer(arguments);
    }

    @CanIgnoreReturnValue
    private int call(String function, @Nullable Object... arguments) {
        return library.getFunction(function).invokeInt(arguments);
    }
}
