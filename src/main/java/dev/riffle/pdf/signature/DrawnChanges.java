package dev.riffle.pdf.signature;

import dev.riffle.model.Look;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.signature.LaterChange;
import dev.riffle.pdfium.Bitmap;
import dev.riffle.pdfium.PdfDocument;
import dev.riffle.protocol.Open;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Has PDFium draw each page of a signed revision and of the whole file, and compares the pixels. PDFBox and PDFium can be made to read
 * one file in two ways, so what the first has accepted counts only if the second shows no more than that.
 */
final class DrawnChanges {
    private static final double MOST_PIXELS = 4e6;

    /** PDFium forgets a font when the last page that uses it is closed. */
    private static final int KEPT_PAGES = 3;

    /** The pixels of a point, for all pages and for one that differs. */
    private static final double COARSE = 1;

    private static final double FINE = 2;

    /** In greys: what counts as ink beside its paper, and as a change to it. */
    private static final int CONTRAST = 96;

    /** In fine pixels. A longer run of ink is a rule or a box, which a field or a signature may well lie on. */
    private static final int LONGEST_STROKE = 40;

    /** About a full stop. */
    private static final int LEAST_HIDDEN = 4;

    private final PdfDocument signed;
    private final PdfDocument now;
    private final Set<LaterChange> found = EnumSet.noneOf(LaterChange.class);

    private DrawnChanges(PdfDocument signed, PdfDocument now) {
        this.signed = signed;
        this.now = now;
    }

    /** The function gives the places on a page where fields have been filled in or signed. */
    static Set<LaterChange> in(Open file, long signedBytes, IntFunction<List<Area>> fields, boolean hasNewMarks)
            throws PdfException {
        try (PdfDocument signed = PdfDocument.openRevision(file.path(), file.password(), signedBytes);
                PdfDocument now = PdfDocument.openRevision(file.path(), file.password(), Long.MAX_VALUE)) {
            DrawnChanges changes = new DrawnChanges(signed, now);
            if (signed.pageCount() != now.pageCount()) {
                return Set.of(LaterChange.PAGES);
            }
            for (int index = 0; index < signed.pageCount() && !changes.found.contains(LaterChange.PAGES); index++) {
                changes.compare(index, fields.apply(index), hasNewMarks);
            }
            return changes.found;
        }
    }

    private void compare(int index, List<Area> fields, boolean hasNewMarks) throws PdfException {
        if (!signed.pageSize(index).equals(now.pageSize(index))) {
            found.add(LaterChange.PAGES);
            return;
        }
        if (looksTheSame(rasterOf(index, COARSE, Look.NORMAL))) {
            return;
        }
        Raster fine = rasterOf(index, FINE, Look.NORMAL);
        int[] content = draw(signed, rasterOf(index, FINE, Look.CONTENT_ONLY));
        if (!Arrays.equals(content, draw(now, rasterOf(index, FINE, Look.CONTENT_ONLY)))) {
            found.add(LaterChange.PAGES);
        } else if (!hasNewMarks && covers(fine, content, draw(signed, fine), draw(now, fine), fields)) {
            found.add(LaterChange.COVERED);
        }
    }

    /** Whether anything shows differently outside the fields, or one of them hides the page's own writing. */
    private static boolean covers(Raster raster, int[] content, int[] before, int[] after, List<Area> fields) {
        int width = raster.width();
        BitSet inField = new BitSet();
        for (Area field : fields) {
            Rect pixels = raster.pixelsOf(field).grown(2 * (int) FINE).intersection(raster.bounds());
            IntStream.range(pixels.y(), pixels.bottom())
                    .forEach(y -> inField.set(y * width + pixels.x(), y * width + pixels.right()));
        }
        int hidden = 0;
        for (int at = 0; at < before.length; at++) {
            if (!inField.get(at)) {
                if (before[at] != after[at]) {
                    return true;
                }
            } else if (isAtAnEdge(content, at, width)
                    && isAtAnEdge(before, at, width)
                    && isGone(before, after, at, width)
                    && !isOnARule(content, at, width)) {
                hidden++;
            }
        }
        return hidden >= LEAST_HIDDEN;
    }

    /** Whether a pixel is ink, with paper two pixels away. */
    private static boolean isAtAnEdge(int[] pixels, int at, int width) {
        return IntStream.of(-2, 2, -2 * width, 2 * width)
                .anyMatch(step -> greyAt(pixels, at + step) - greyAt(pixels, at) > CONTRAST);
    }

    /** Ink is hidden by what is light, and also by what is as dark as itself. */
    private static boolean isGone(int[] before, int[] after, int at, int width) {
        return greyAt(after, at) - greyAt(before, at) > CONTRAST
                || IntStream.of(-2, 2, -2 * width, 2 * width, -6, 6, -6 * width, 6 * width)
                        .allMatch(step -> Math.abs(greyAt(after, at + step) - greyAt(after, at)) < CONTRAST / 4);
    }

    private static boolean isOnARule(int[] pixels, int at, int width) {
        return IntStream.of(1, width)
                .anyMatch(step -> runFrom(pixels, at, step) + runFrom(pixels, at, -step) > LONGEST_STROKE);
    }

    private static int runFrom(int[] pixels, int at, int step) {
        int length = 0;
        while (length <= LONGEST_STROKE
                && Math.abs(greyAt(pixels, at + (length + 1) * step) - greyAt(pixels, at)) < CONTRAST / 2) {
            length++;
        }
        return length;
    }

    /** White beyond the page. */
    private static int greyAt(int[] pixels, int at) {
        int rgb = at >= 0 && at < pixels.length ? pixels[at] : -1;
        return ((rgb >> 16 & 255) + 2 * (rgb >> 8 & 255) + (rgb & 255)) / 4;
    }

    private Raster rasterOf(int index, double scale, Look look) {
        PageSize size = signed.pageSize(index);
        return Raster.of(
                new Page(new PageId(0, index), size, ""),
                Math.min(scale, Math.sqrt(MOST_PIXELS / size.widthPoints() / size.heightPoints())),
                look);
    }

    /** Most pages are unchanged, so the bitmaps are compared without copying them. */
    private boolean looksTheSame(Raster raster) throws PdfException {
        try (Bitmap before = new Bitmap(raster.bounds());
                Bitmap after = new Bitmap(raster.bounds())) {
            render(signed, raster, before);
            render(now, raster, after);
            return before.bytes().equals(after.bytes());
        }
    }

    private static int[] draw(PdfDocument document, Raster raster) throws PdfException {
        try (Bitmap bitmap = new Bitmap(raster.bounds())) {
            render(document, raster, bitmap);
            int[] pixels = new int[(int) raster.bounds().area()];
            bitmap.bytes().asIntBuffer().get(pixels);
            return pixels;
        }
    }

    private static void render(PdfDocument document, Raster raster, Bitmap bitmap) throws PdfException {
        document.page(raster.page().index(), KEPT_PAGES).render(bitmap, raster, () -> false);
    }
}
