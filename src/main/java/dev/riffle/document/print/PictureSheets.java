package dev.riffle.document.print;

import static java.util.Objects.requireNonNull;

import dev.riffle.formats.PlainPdf;
import dev.riffle.model.Look;
import dev.riffle.model.Page;
import dev.riffle.model.Pixels;
import dev.riffle.model.PrintLayout;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.protocol.Render;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.InflaterInputStream;

/** A print job of pictures, gathered in any order in a file that ends up as a PDF. Safe on any thread that may do I/O. */
final class PictureSheets implements AutoCloseable {
    static final double DOTS_PER_POINT = 300 / PageSize.POINTS_PER_INCH;

    private record Stored(int width, int height, long offset) {}

    private final Path file;
    private final OutputStream out;
    private final PlainPdf pdf;
    private final Map<Integer, Stored> pictures = new ConcurrentHashMap<>();
    private final PrintLayout layout;
    private final int count;

    PictureSheets(Path empty, PrintLayout layout, int count) throws IOException {
        this.file = empty;
        this.out = Files.newOutputStream(empty);
        this.pdf = new PlainPdf(out);
        this.layout = layout;
        this.count = count;
    }

    /** As much of a page as falls on the paper. */
    Render pictureOf(Page page) {
        Raster raster = Raster.of(
                page.turned(PrintLayout.turnOf(page.size())), layout.scaleOf(page.size()) * DOTS_PER_POINT, Look.PRINT);
        int width = (int) Math.min(raster.width(), layout.paper().widthPoints() * DOTS_PER_POINT);
        int height = (int) Math.min(raster.height(), layout.paper().heightPoints() * DOTS_PER_POINT);
        return new Render(
                raster, List.of(new Rect((raster.width() - width) / 2, (raster.height() - height) / 2, width, height)));
    }

    int count() {
        return count;
    }

    void put(int sheet, Pixels picture) throws IOException {
        int width = picture.width();
        long offset = pdf.add(
                sheet,
                layout.paper(),
                Rotation.NONE,
                PlainPdf.Picture.deflated(
                        width,
                        picture.height(),
                        false,
                        y -> Arrays.copyOfRange(picture.argb(), y * width, (y + 1) * width)),
                new PageSize(width / DOTS_PER_POINT, picture.height() / DOTS_PER_POINT));
        pictures.put(sheet, new Stored(width, picture.height(), offset));
    }

    BufferedImage read(int sheet) throws IOException {
        Stored stored = requireNonNull(pictures.get(sheet));
        BufferedImage image = new BufferedImage(stored.width(), stored.height(), BufferedImage.TYPE_3BYTE_BGR);
        try (InputStream in = new InflaterInputStream(
                Channels.newInputStream(FileChannel.open(file).position(stored.offset())))) {
            image.getRaster().setDataElements(0, 0, stored.width(), stored.height(), in.readAllBytes());
        }
        return image;
    }

    /** Call it once every sheet has been put. */
    void finish() throws IOException {
        pdf.finish();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
