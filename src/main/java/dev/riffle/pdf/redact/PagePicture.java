package dev.riffle.pdf.redact;

import dev.riffle.formats.Picture;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.text.RawText;
import dev.riffle.pdf.objects.LateStream;
import dev.riffle.pdfium.Bitmap;
import dev.riffle.pdfium.PageContent;
import dev.riffle.pdfium.PageObject;
import dev.riffle.protocol.Redact;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.pdfbox.cos.COSStream;

/** A form that shows a page as pixels, with its marks black. A scan keeps its resolution, and about its size. */
public final class PagePicture extends LateStream {
    /** What the picture of a page of text may take, so that with its invisible text it stays under 100 KB. */
    private static final long TEXT_BYTES = 78_000;

    /** Of the size of the pictures that the page had. */
    private static final double GROWTH = 1.08;

    /** A page that is too dense for its size is drawn more coarsely, down to this part of the usual resolution. */
    private static final double COARSEST = 2.0 / 3;

    /** Type needs this many dots an inch. A picture with fewer is a background, and not a scan. */
    private static final double LEGIBLE = 140;

    private static final double MOST_PIXELS = 72e6;

    private final Redact.Rebuilt rebuilt;
    private final PageContents contents;
    private final Runnable onMade;

    public PagePicture(Redact.Rebuilt rebuilt, PageContents contents, Runnable onMade) {
        this.rebuilt = rebuilt;
        this.contents = contents;
        this.onMade = onMade;
    }

    @Override
    public COSStream make() throws IOException {
        try (PageContent content = contents.of(rebuilt.index())) {
            Raster fine = Raster.fine(new PageId(0, rebuilt.index()), rebuilt.size());
            List<PageObject> images = content.objects().stream()
                    .filter(object -> object.kind() == PageObject.Kind.IMAGE)
                    .toList();
            long stored = (long) (GROWTH
                    * images.stream()
                            .map(image -> Map.entry(image.shape(), image.storedBytes()))
                            .distinct()
                            .mapToLong(Map.Entry::getValue)
                            .sum());
            List<Area> photographs = images.stream()
                    .filter(image -> !content.isBilevel(image))
                    .map(PageObject::area)
                    .toList();
            Optional<Raster> scanned = asScanned(content, images, fine);
            ColourLayers layers = draw(
                    content,
                    scanned.orElse(fine),
                    photographs,
                    scanned.isPresent(),
                    scanned.isPresent() ? stored : stored + TEXT_BYTES);
            double over = layers.bytes() / (double) (stored + TEXT_BYTES);
            if (scanned.isEmpty() && over > 1) {
                double scale = Math.max(COARSEST, 0.95 / over);
                layers = draw(
                        content,
                        fine.resized(scale * fine.width(), scale * fine.height()),
                        photographs,
                        false,
                        stored + TEXT_BYTES);
            }
            onMade.run();
            return layers.form();
        } catch (PdfException failure) {
            throw new IOException(
                    "page " + Pages.numberAt(rebuilt.index()) + " could not be drawn, since " + failure.getMessage(),
                    failure);
        }
    }

    /** The raster on which the finest large picture of a scan has a pixel for each of its own. */
    private Optional<Raster> asScanned(PageContent content, List<PageObject> images, Raster fine) {
        int typed = RawText.layerOf(content.text().chars());
        return images.stream()
                .filter(image -> content.isScan()
                        && Math.max(image.area().width(), image.area().height()) > 0.4)
                .map(image -> {
                    Quad place = image.picture().scaled(fine.width(), fine.height());
                    double along = image.pixels().width() / place.width();
                    double down = image.pixels().height() / place.height();
                    boolean isTurned = Math.abs(place.alongY()) > Math.abs(place.alongX());
                    double width = fine.width() * (isTurned ? down : along);
                    double height = fine.height() * (isTurned ? along : down);
                    double scale = Math.min(
                            1,
                            Math.min(
                                    Math.sqrt(MOST_PIXELS / width / height),
                                    Short.MAX_VALUE / Math.max(width, height)));
                    return fine.resized(scale * width, scale * height);
                })
                .max(Comparator.comparingLong(raster -> raster.bounds().area()))
                .filter(raster -> raster.width()
                                * PageSize.POINTS_PER_INCH
                                / rebuilt.size().widthPoints()
                        >= (typed == 0
                                        && content.objects().stream()
                                                .allMatch(object ->
                                                        object.isText() || object.kind() == PageObject.Kind.IMAGE)
                                ? LEGIBLE / 3
                                : LEGIBLE));
    }

    private ColourLayers draw(PageContent content, Raster raster, List<Area> photographs, boolean isScan, long budget)
            throws PdfException, IOException {
        try (Bitmap bitmap = new Bitmap(raster.bounds())) {
            content.drawSharply(bitmap, raster, isScan || photographs.isEmpty());
            Picture picture = new Picture(bitmap.bytes().asIntBuffer(), raster.width(), raster.height(), 1);
            rebuilt.blackout().white().forEach(quad -> fill(picture, quad, ColourLayers.WHITE));
            rebuilt.blackout().black().forEach(quad -> fill(picture, quad, ColourLayers.BLACK));
            return new ColourLayers(
                    picture,
                    photographs.stream()
                            .map(area -> raster.pixelsOf(area.intersection(Area.WHOLE)))
                            .toList(),
                    isScan,
                    budget);
        }
    }

    /** Every pixel that the quad touches. */
    private static void fill(Picture picture, Quad shown, int colour) {
        Quad quad = shown.scaled(picture.width(), picture.height());
        Area box = quad.bounds();
        for (int y = (int) Math.max(0, box.top()); y < Math.min(picture.height(), box.bottom()); y++) {
            for (int x = (int) Math.max(0, box.left()); x < Math.min(picture.width(), box.right()); x++) {
                if (quad.alongX() * quad.alongY() == 0 || quad.contains(x + 0.5, y + 0.5)) {
                    picture.argb().put(y * picture.width() + x, colour);
                }
            }
        }
    }
}
