package dev.riffle.pdf.shrink;

import dev.riffle.formats.Picture;
import dev.riffle.model.PdfException;
import dev.riffle.model.Quality;
import dev.riffle.model.Rect;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Quad;
import dev.riffle.pdfium.Group4Encoder;
import dev.riffle.pdfium.PageObject;
import dev.riffle.pdfium.PdfPage;
import dev.riffle.pdfium.StoredPicture;
import dev.riffle.protocol.ShrinkPictures;
import dev.riffle.protocol.ShrinkPictures.Coded;
import dev.riffle.protocol.ShrinkPictures.Coding;
import dev.riffle.protocol.ShrinkPictures.Smaller;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Carries out a {@link ShrinkPictures}. */
public final class SmallerPictures {
    /** A smaller picture is not worth the loss. */
    private static final int FEWEST_BYTES = 8000;

    private static final long MOST_PIXELS = 80_000_000;

    /** Reducing a picture by less would blur it for little gain. */
    private static final double LEAST_REDUCTION = 1.15;

    /** With fewer dots an inch, type needs its greys. */
    private static final double COARSEST_BLACK_AND_WHITE = 190;

    private static final int JUDGED_DOTS_PER_INCH = 150;

    // Of its size. A picture that has lost nothing so far, such as a diagram, must gain more.
    private static final double MOST_OF_LOSSY = 0.85;
    private static final double MOST_OF_LOSSLESS = 0.5;

    /** In inches. A photograph is often put on a page of a point for each pixel, and is then taken to be on A4. */
    private static final double LONGEST_PHOTOGRAPH = 11.7;

    private static final int MOST_KEPT = 4;

    /** The last few, since many files have one picture behind every page. */
    private final Map<List<Object>, Smaller> kept = new LinkedHashMap<>();

    public List<Smaller> of(PdfPage page, PageSize size, Quality quality) throws IOException, PdfException {
        Map<List<Object>, Smaller> found = new LinkedHashMap<>();
        for (PageObject picture : page.pictures()) {
            Rect pixels = picture.pixels();
            if (picture.storedBytes() >= FEWEST_BYTES && pixels.area() <= MOST_PIXELS) {
                String key = picture.withStored(bytes -> ShrinkPictures.keyOf(pixels.width(), pixels.height(), bytes));
                double dotsPerInch = dotsPerInchOf(picture, size);
                List<Object> task = List.of(key, Math.round(dotsPerInch), quality);
                Smaller known = found.getOrDefault(task, kept.get(task));
                found.put(task, known != null ? known : smaller(key, picture, page, dotsPerInch, quality));
            }
        }
        kept.clear();
        found.entrySet().stream().limit(MOST_KEPT).forEach(each -> kept.put(each.getKey(), each.getValue()));
        return List.copyOf(found.values());
    }

    /** Along the side where it is coarser. */
    private static double dotsPerInchOf(PageObject picture, PageSize page) {
        Quad inches = picture.picture()
                .scaled(page.widthPoints() / PageSize.POINTS_PER_INCH, page.heightPoints() / PageSize.POINTS_PER_INCH);
        Rect pixels = picture.pixels();
        double own = Math.min(pixels.width() / inches.width(), pixels.height() / inches.height());
        boolean isPhotograph = own < 80 && picture.isLossy() && picture.area().size() > 0.9;
        return isPhotograph ? Math.max(own, Math.max(pixels.width(), pixels.height()) / LONGEST_PHOTOGRAPH) : own;
    }

    private static Smaller smaller(String key, PageObject picture, PdfPage page, double dotsPerInch, Quality quality)
            throws IOException, PdfException {
        Smaller unchanged = new Smaller(key, Coded.UNCHANGED, new byte[0]);
        if (!Double.isFinite(dotsPerInch)
                || (picture.isCodedAsBilevel() && dotsPerInch < 1.4 * quality.dotsPerInchInBlackAndWhite)) {
            return unchanged;
        }
        try (StoredPicture stored = page.pixelsOf(picture)) {
            // A picture among text is an illustration, and its greys are meant.
            if (dotsPerInch >= COARSEST_BLACK_AND_WHITE
                    && (picture.isCodedAsBilevel() || picture.area().size() > 0.5)) {
                int fine = quality.dotsPerInchInBlackAndWhite;
                // Judging needs no more than this, and a JPEG is decoded far sooner at half its size.
                double judged =
                        scaleFor(dotsPerInch, picture.isLossy() && dotsPerInch > 290 ? JUDGED_DOTS_PER_INCH : fine);
                OptionalInt threshold = pixelsOf(stored, judged)
                        .map(pixels -> BlackAndWhite.thresholdOf(pixels, judged * dotsPerInch))
                        .orElse(OptionalInt.empty());
                Optional<Smaller> fax = threshold.isEmpty()
                        ? Optional.empty()
                        : pixelsOf(stored, scaleFor(dotsPerInch, fine))
                                .map(pixels -> asFax(key, pixels, threshold.getAsInt()));
                if (fax.isPresent() && fax.get().bytes().length < MOST_OF_LOSSY * picture.storedBytes()) {
                    return fax.get();
                }
            }
            Optional<Picture> pixels = picture.isCodedAsBilevel()
                    ? Optional.empty()
                    : pixelsOf(stored, scaleFor(dotsPerInch, quality.dotsPerInch));
            Smaller jpeg = pixels.isPresent() ? asJpeg(key, pixels.get(), quality) : unchanged;
            return jpeg.bytes().length < (picture.isLossy() ? MOST_OF_LOSSY : MOST_OF_LOSSLESS) * picture.storedBytes()
                    ? jpeg
                    : unchanged;
        }
    }

    private static double scaleFor(double dotsPerInch, int wanted) {
        return dotsPerInch > LEAST_REDUCTION * wanted ? wanted / dotsPerInch : 1;
    }

    private static Optional<Picture> pixelsOf(StoredPicture stored, double scale) throws PdfException {
        return stored.at(scale).map(decoded -> new Picture(decoded.argb(), decoded.width(), decoded.height(), 1));
    }

    private static Smaller asFax(String key, Picture pixels, int threshold) {
        return new Smaller(
                key,
                new Coded(Coding.FAX, pixels.width(), pixels.height()),
                Group4Encoder.encode(BlackAndWhite.bitsOf(pixels, threshold), pixels.width(), pixels.height())
                        .toByteArray());
    }

    private static Smaller asJpeg(String key, Picture pixels, Quality quality) throws IOException {
        ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
        pixels.writeJpeg(jpeg, quality.ofJpeg);
        return new Smaller(
                key,
                new Coded(pixels.isGrey() ? Coding.GREY_JPEG : Coding.COLOUR_JPEG, pixels.width(), pixels.height()),
                jpeg.toByteArray());
    }
}
