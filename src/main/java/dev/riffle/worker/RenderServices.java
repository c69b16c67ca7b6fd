package dev.riffle.worker;

import dev.riffle.formats.Picture;
import dev.riffle.model.CompressedPixels;
import dev.riffle.model.Look;
import dev.riffle.model.PdfException;
import dev.riffle.model.Pixels;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.compare.Fingerprint;
import dev.riffle.pdfium.Bitmap;
import dev.riffle.protocol.Encode;
import dev.riffle.protocol.Render;
import dev.riffle.protocol.RenderTiles;
import dev.riffle.protocol.TakeFingerprint;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.IntBuffer;
import java.util.AbstractList;
import java.util.List;

/** The services that draw a page. */
final class RenderServices {
    private final OpenPages pages;
    private final Reporter reporter;

    RenderServices(OpenPages pages, Reporter reporter) {
        this.pages = pages;
        this.reporter = reporter;
    }

    /** Each is cut out only when it is sent, so that the heap holds one at a time. */
    static List<CompressedPixels> tiles(RenderTiles request, Bitmap bitmap) {
        List<Rect> areas = request.render().areas();
        return new AbstractList<>() {
            private int[] argb = new int[0];

            @Override
            public CompressedPixels get(int index) {
                Rect area = areas.get(index);
                argb = argb.length < area.area() ? new int[(int) area.area()] : argb;
                return CompressedPixels.of(area.width(), area.height(), cut(bitmap, area, argb));
            }

            @Override
            public int size() {
                return areas.size();
            }
        };
    }

    /** The answer reads the bitmap, and so is sent from here. */
    Services.Step send(RenderTiles request) {
        return () -> {
            Raster raster = request.render().raster();
            try (Bitmap bitmap = new Bitmap(Rect.around(request.render().areas()))) {
                Reporter.Body tiles = out -> request.answer().write(out, tiles(request, bitmap));
                try {
                    // A dark page is light until it is finished.
                    pages.draw(
                            raster,
                            bitmap,
                            () -> reporter.watch(
                                    raster.look() == Look.DARK ? null : new PartialPicture(bitmap, tiles)));
                } finally {
                    reporter.watch(null);
                }
                reporter.answer(tiles);
            }
        };
    }

    List<Pixels> render(Render request) throws PdfException {
        try (Bitmap bitmap = new Bitmap(Rect.around(request.areas()))) {
            pages.draw(request.raster(), bitmap, () -> {});
            return request.areas().stream()
                    .map(area -> new Pixels(area.width(), area.height(), cut(bitmap, area, new int[(int) area.area()])))
                    .toList();
        }
    }

    byte[] encode(Encode request) throws IOException, PdfException {
        Raster raster = request.render().raster();
        ByteArrayOutputStream image = new ByteArrayOutputStream();
        try (Bitmap bitmap = new Bitmap(raster.bounds())) {
            pages.draw(raster, bitmap, () -> {});
            new Picture(bitmap.bytes().asIntBuffer(), raster.width(), raster.height(), request.pixelsPerPoint())
                    .write(request.format(), image);
        }
        return image.toByteArray();
    }

    Fingerprint fingerprint(TakeFingerprint request) throws PdfException {
        Raster raster = request.render().raster();
        try (Bitmap bitmap = new Bitmap(raster.bounds())) {
            pages.draw(raster, bitmap, () -> {});
            return Fingerprint.of(bitmap.bytes(), raster.width(), request.hasText());
        }
    }

    /** Fills the start of the array, and returns it. */
    private static int[] cut(Bitmap bitmap, Rect area, int[] argb) {
        IntBuffer all = bitmap.bytes().asIntBuffer();
        Rect inside = area.relativeTo(bitmap.area());
        for (int y = 0; y < area.height(); y++) {
            all.get((inside.y() + y) * bitmap.area().width() + inside.x(), argb, y * area.width(), area.width());
        }
        return argb;
    }
}
