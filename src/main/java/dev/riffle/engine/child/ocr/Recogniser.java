package dev.riffle.engine.child.ocr;

import dev.riffle.model.Fault;
import dev.riffle.model.Languages;
import dev.riffle.model.Look;
import dev.riffle.model.PageSize;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.Rotation;
import dev.riffle.model.Words;
import dev.riffle.model.text.PageText;
import dev.riffle.pdfium.Bitmap;
import dev.riffle.pdfium.PdfPage;
import java.nio.IntBuffer;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Finds the words on a page, whichever way up it is. */
public final class Recogniser {
    /** Out of 100. Text that is upside down gets about 35, and a fair scan over 85. */
    private static final double CONVINCING = 65;

    private final Tesseract tesseract = new Tesseract();

    /** What Tesseract was last set up for, so that the installed languages are not listed again for each page. */
    private @Nullable Languages inUse;

    public Recogniser() throws PdfException {}

    public List<String> languages() {
        return tesseract.languages();
    }

    /** The page is given as its file shows it. Words that it has as text already are left out. */
    public Words read(PdfPage page, Raster upright, Languages wanted, BooleanSupplier stop) throws PdfException {
        use(wanted);
        List<Tesseract.Found> found = read(page, upright, Rotation.NONE, stop);
        // Tesseract tells lines that run up or down from level ones, but not which way, and reads only level ones well.
        Rotation turn = usualTurnOf(found).plus(confidenceOf(found) < CONVINCING ? Rotation.HALF : Rotation.NONE);
        if (!found.isEmpty() && turn != Rotation.NONE) {
            List<Tesseract.Found> turned = read(page, upright, turn, stop);
            found = confidenceOf(turned) > Math.min(confidenceOf(found), CONVINCING) ? turned : found;
        }
        PageText own = page.details().text();
        return Words.of(found.stream()
                .map(Tesseract.Found::word)
                .filter(word -> !own.isOnText(word.quad().middleX(), word.quad().middleY()))
                .toList());
    }

    private void use(Languages wanted) throws PdfException {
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
                        "Tesseract lacks the language " + name + ". On Debian and Ubuntu its package is tesseract-ocr-"
                                + name.toLowerCase(Locale.ROOT).replaceAll("[_/]", "-"));
            }
        }
        if (!tesseract.use(String.join("+", names))) {
            throw new PdfException(
                    Fault.NOT_INSTALLED, "Tesseract's data for " + String.join("+", names) + " is damaged");
        }
        inUse = wanted;
    }

    private List<Tesseract.Found> read(PdfPage page, Raster upright, Rotation turn, BooleanSupplier stop)
            throws PdfException {
        PageSize size = turn.turn(new PageSize(upright.width(), upright.height()));
        Raster raster =
                new Raster(upright.page(), (int) size.widthPoints(), (int) size.heightPoints(), turn, Look.BARE);
        byte[] grey = new byte[(int) raster.bounds().area()];
        try (Bitmap bitmap = new Bitmap(raster.bounds())) {
            page.render(bitmap, raster, stop);
            IntBuffer pixels = bitmap.bytes().asIntBuffer();
            int[] row = new int[raster.width()];
            for (int at = 0; at < grey.length; ) {
                pixels.get(row);
                for (int pixel : row) {
                    grey[at++] =
                            (byte) ((77 * (pixel >> 16 & 255) + 150 * (pixel >> 8 & 255) + 29 * (pixel & 255)) >> 8);
                }
            }
        }
        return tesseract.read(grey, raster.width(), raster.height(), Raster.FINE_DOTS_PER_INCH).stream()
                .map(each -> new Tesseract.Found(
                        new Words.Word(
                                each.word().text(),
                                each.word().quad().turned(turn.inverse()),
                                each.word().gap()),
                        each.turn().plus(turn),
                        each.confidence()))
                .toList();
    }

    private static Rotation usualTurnOf(List<Tesseract.Found> found) {
        return Collections.max(
                List.of(Rotation.values()),
                Comparator.comparingLong(turn ->
                        found.stream().filter(each -> each.turn() == turn).count()));
    }

    /** The mean confidence, weighted by the length of each word, since specks are read as short words. */
    private static double confidenceOf(List<Tesseract.Found> found) {
        return found.stream()
                        .mapToDouble(
                                each -> each.confidence() * each.word().text().length())
                        .sum()
                / Math.max(
                        1,
                        found.stream()
                                .mapToInt(each -> each.word().text().length())
                                .sum());
    }
}
