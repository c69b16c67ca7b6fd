package dev.riffle.engine.child.redact;

import dev.riffle.engine.child.objects.Cos;
import dev.riffle.engine.child.objects.LateStream;
import dev.riffle.engine.image.Picture;
import dev.riffle.model.Area;
import dev.riffle.model.ImageFormat;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.text.PageDetails;
import dev.riffle.pdfium.Bitmap;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** A picture of a page, in which some areas are black. */
public final class PagePicture extends LateStream {
    /** The file as PDFium has it. */
    public interface Painter {
        void draw(Raster raster, Bitmap bitmap) throws PdfException;

        PageDetails detailsOf(PageId page) throws PdfException;
    }

    private static final int BLACK = 0xFF000000;

    /**
     * Text and drawings deflate to far less than this. A page that does not is a photograph or a noisy scan, and is
     * stored as a JPEG.
     */
    private static final double MOST_BYTES_PER_PIXEL = 0.15;

    private final Raster raster;
    private final List<Area> areas;
    private final Painter painter;

    public PagePicture(Raster raster, List<Area> areas, Painter painter) {
        this.raster = raster;
        this.areas = areas;
        this.painter = painter;
    }

    @Override
    public COSStream make() throws IOException {
        try (Bitmap bitmap = new Bitmap(raster.bounds())) {
            painter.draw(raster, bitmap);
            IntBuffer pixels = bitmap.bytes().asIntBuffer();
            int[] black = new int[raster.width()];
            Arrays.fill(black, BLACK);
            for (Area area : areas) {
                Rect box = area.on(raster);
                IntStream.range(box.y(), box.bottom())
                        .filter(y -> !box.isEmpty())
                        .forEach(y -> pixels.put(y * raster.width() + box.x(), black, 0, box.width()));
            }
            return imageOf(new Picture(pixels, raster.width(), raster.height(), 1));
        } catch (PdfException failure) {
            throw new IOException(
                    "page " + Pages.numberAt(raster.page().index()) + " could not be drawn, since "
                            + failure.getMessage(),
                    failure);
        }
    }

    private static COSStream imageOf(Picture picture) throws IOException {
        boolean grey = picture.isGrey();
        ByteArrayOutputStream bytes = deflated(picture, grey ? 1 : 3);
        boolean noisy = bytes.size() > MOST_BYTES_PER_PIXEL * picture.width() * picture.height();
        if (noisy) {
            bytes.reset();
            picture.write(ImageFormat.JPEG, bytes);
        }
        COSStream image = new COSStream();
        try (OutputStream out = image.createRawOutputStream()) {
            bytes.writeTo(out);
        }
        Cos.describeImage(image, picture.width(), picture.height(), grey ? COSName.DEVICEGRAY : COSName.DEVICERGB);
        image.setItem(COSName.FILTER, noisy ? COSName.DCT_DECODE : COSName.FLATE_DECODE);
        return image;
    }

    private static ByteArrayOutputStream deflated(Picture picture, int samples) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(bytes)) {
            int[] row = new int[picture.width()];
            byte[] packed = new byte[samples * row.length];
            for (int y = 0; y < picture.height(); y++) {
                picture.readRow(y, row);
                int to = 0;
                for (int pixel : row) {
                    for (int shift = 8 * (samples - 1); shift >= 0; shift -= 8) {
                        packed[to++] = (byte) (pixel >> shift);
                    }
                }
                out.write(packed);
            }
        }
        return bytes;
    }
}
