package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.EditCodecs.CONTENT;
import static dev.riffle.protocol.PageCodecs.SIZE;

import dev.riffle.model.Page;
import dev.riffle.model.Raster;
import dev.riffle.model.geometry.PageSize;

/**
 * A page whose pixels are to be looked into, uncropped and unturned.
 *
 * @param size that of the page as its file shows it
 */
public record ScannedPage(Page.Content content, PageSize size) {
    static final Codec<ScannedPage> CODEC =
            record(f -> new ScannedPage(f.get(CONTENT, ScannedPage::content), f.get(SIZE, ScannedPage::size)));

    /** About an A2 sheet at 150 dpi. */
    private static final double MOST_PIXELS = 9e6;

    public static ScannedPage of(Page page) {
        return new ScannedPage(page.content(), page.sizeInFile());
    }

    /** A very large sheet gets a smaller scale. */
    public Raster raster(double pixelsPerPoint) {
        double most = Math.min(
                Math.sqrt(MOST_PIXELS / size.widthPoints() / size.heightPoints()),
                size.scaleToFit(Short.MAX_VALUE, Short.MAX_VALUE));
        return Raster.of(new Page(content.id(), size, "").with(content.edits()), Math.min(pixelsPerPoint, most));
    }
}
