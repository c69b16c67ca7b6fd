package dev.riffle.worker.ocr;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import dev.riffle.model.Fault;
import dev.riffle.model.Gap;
import dev.riffle.model.GreyPixels;
import dev.riffle.model.Languages;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.Words;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.pdfium.Binding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The installed Tesseract, as a library in this process, where it is confined with all the rest. It is loaded when it is first needed. */
final class Tesseract {
    /** Its quad reaches as high and as low as the rest of its line. The turn is what would have made it level. */
    record Found(Words.Word word, Rotation turn, float confidence) {
        Found at(Quad other) {
            return new Found(new Words.Word(word.text(), other, word.gap()), turn, confidence);
        }
    }

    /** What a picture is taken to be, with Tesseract's number for that. */
    enum Layout {
        PAGE(3),
        BLOCK(6),
        LINE(7),
        SCATTERED(11);

        private final int mode;

        Layout(int mode) {
            this.mode = mode;
        }
    }

    private record Raw(String text, Area box, double baseline, Rotation turn, boolean endsLine, float confidence) {}

    // From its headers.

    private static final int LINE = 2;
    private static final int WORD = 3;

    private @Nullable NativeLibrary library;
    private @Nullable Pointer api;
    private String language = "";
    private Languages wanted = Languages.USUAL;

    /** What it was last set up for, so that the installed languages are not listed again for each picture. */
    private @Nullable Languages inUse;

    void want(Languages languages) {
        wanted = languages;
    }

    Languages wanted() {
        return wanted;
    }

    /** The names of the languages that are installed. */
    List<String> languages() throws PdfException {
        if (library == null) {
            library = Binding.firstOf(TesseractFiles.libraries())
                    .orElseThrow(() -> new PdfException(
                            Fault.NOT_INSTALLED, "Tesseract is not installed. " + TesseractFiles.howToInstall()));
            api = pointer("TessBaseAPICreate");
        }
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
    private boolean use(String names) {
        if (!names.equals(language)) {
            language = call("TessBaseAPIInit3", api, TesseractFiles.languagesOf(requireNonNull(library)), names) == 0
                    ? names
                    : "";
        }
        return !language.isEmpty();
    }

    private void prepare() throws PdfException {
        if (wanted.equals(inUse)) {
            return;
        }
        // A failure below may leave Tesseract with no language.
        inUse = null;
        List<String> installed = languages();
        List<String> names = wanted.among(installed);
        for (String name : names) {
            if (!installed.contains(name)) {
                throw new PdfException(
                        Fault.NOT_INSTALLED,
                        "Tesseract lacks the language " + name + ". " + TesseractFiles.howToInstall(name));
            }
        }
        if (!use(String.join("+", names))) {
            throw new PdfException(
                    Fault.NOT_INSTALLED, "Tesseract's data for " + String.join("+", names) + " is damaged");
        }
        inUse = wanted;
    }

    /** The quads are in fractions of the picture. Nothing but the end of the process stops this. */
    List<Found> read(GreyPixels picture, Layout layout) throws PdfException {
        prepare();
        int width = picture.width();
        int height = picture.height();
        call("TessBaseAPISetPageSegMode", api, layout.mode);
        call("TessBaseAPISetImage", api, picture.bytes(), width, height, 1, width);
        call("TessBaseAPISetSourceResolution", api, Raster.FINE_DOTS_PER_INCH);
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
                requireNonNull(library)
                        .getFunction("TessResultIteratorConfidence")
                        .invokeFloat(new Object[] {words, WORD}));
    }

    /**
     * Gives the words of a line at least a common height. That is the height two thirds of the way up the sorted ones,
     * since Tesseract makes a few words too tall. Each word keeps its own baseline, since a scan is seldom straight.
     */
    private static List<Found> levelled(List<Raw> read) {
        List<Raw> line = withUnspacedInRow(read);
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
                                    at + 1 < line.size() && areJoined(raw, line.get(at + 1))
                                            ? String.valueOf(Gap.JOIN)
                                            : Gap.SPACE),
                            raw.turn(),
                            raw.confidence());
                })
                .toList();
    }

    private static boolean areJoined(Raw word, Raw next) {
        return Gap.isUnspaced(word.text().charAt(word.text().length() - 1))
                || Gap.isUnspaced(next.text().charAt(0));
    }

    /**
     * Tesseract's boxes for Chinese and Japanese words overlap, and are not even in order. Such characters are all equally
     * wide, so the words that are joined share their room by their lengths.
     */
    private static List<Raw> withUnspacedInRow(List<Raw> line) {
        List<Raw> row = new ArrayList<>();
        for (int start = 0, end = 1; start < line.size(); start = end++) {
            Area room = line.get(start).box();
            for (;
                    end < line.size() && areJoined(line.get(end - 1), line.get(end)) && !isApart(room, line.get(end));
                    end++) {
                room = room.union(line.get(end).box());
            }
            double unit = room.width()
                    / line.subList(start, end).stream()
                            .mapToInt(Tesseract::halfWidths)
                            .sum();
            double left = room.left();
            for (Raw word : line.subList(start, end)) {
                Area box = new Area(left, room.top(), left + unit * halfWidths(word), room.bottom());
                row.add(new Raw(word.text(), box, word.baseline(), word.turn(), word.endsLine(), word.confidence()));
                left = box.right();
            }
        }
        return row;
    }

    private static boolean isApart(Area before, Raw word) {
        return word.box().left() - before.right()
                > 3 * word.box().width() / word.text().length() + 0.01;
    }

    private static int halfWidths(Raw word) {
        return word.text().chars().map(letter -> letter >= '\u2E80' ? 2 : 1).sum();
    }

    private Pointer pointer(String function, @Nullable Object... arguments) {
        return requireNonNull(library).getFunction(function).invokePointer(arguments);
    }

    @CanIgnoreReturnValue
    private int call(String function, @Nullable Object... arguments) {
        return requireNonNull(library).getFunction(function).invokeInt(arguments);
    }
}
