package dev.riffle.document.print;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.errorprone.annotations.FormatMethod;
import dev.riffle.engine.wire.Render;
import dev.riffle.model.Look;
import dev.riffle.model.Page;
import dev.riffle.model.PageSize;
import dev.riffle.model.Pixels;
import dev.riffle.model.PrintLayout;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** A print job of pictures, gathered in any order in a file that ends up as a PDF. Safe on any thread that may do I/O. */
final class PictureSheets implements AutoCloseable {
    static final double DOTS_PER_POINT = 300 / PageSize.POINTS_PER_INCH;

    private static final int CATALOG = 1;
    private static final int TREE = 2;

    /** Each sheet is a page, its content and its picture. */
    private static final int OBJECTS_PER_SHEET = 3;

    private record Stored(int width, int height, long offset, int length) {}

    private final RandomAccessFile file;
    private final PrintLayout layout;
    private final Stored[] sheets;
    private final SortedMap<Integer, Long> objects = new TreeMap<>();

    PictureSheets(Path empty, PrintLayout layout, int count) throws IOException {
        this.file = new RandomAccessFile(empty.toFile(), "rw");
        this.layout = layout;
        this.sheets = new Stored[count];
        file.writeBytes("%PDF-1.4\n");
    }

    /** As much of a page as falls on the paper. */
    Render pictureOf(Page page) {
        Raster raster = Raster.of(
                page.turned(PrintLayout.turnOf(page.size())), layout.scaleOf(page.size()) * DOTS_PER_POINT, Look.PRINT);
        int width = (int) Math.min(raster.width(), layout.paper().widthPoints() * DOTS_PER_POINT);
        int height = (int) Math.min(raster.height(), layout.paper().heightPoints() * DOTS_PER_POINT);
        return new Render(
                raster,
                List.of(new Rect((raster.width() - width) / 2, (raster.height() - height) / 2, width, height)),
                false);
    }

    int count() {
        return sheets.length;
    }

    void put(int sheet, Pixels picture) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            ByteBuffer row = ByteBuffer.allocate(3 * picture.width());
            for (int argb : picture.argb()) {
                if (!row.put((byte) (argb >> 16)).putShort((short) argb).hasRemaining()) {
                    out.write(row.clear().array());
                }
            }
        }
        store(sheet, picture.width(), picture.height(), packed.toByteArray());
    }

    synchronized BufferedImage read(int sheet) throws IOException {
        Stored stored = sheets[sheet];
        byte[] packed = new byte[stored.length()];
        file.seek(stored.offset());
        file.readFully(packed);
        BufferedImage image = new BufferedImage(stored.width(), stored.height(), BufferedImage.TYPE_3BYTE_BGR);
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            image.getRaster().setDataElements(0, 0, stored.width(), stored.height(), in.readAllBytes());
        }
        return image;
    }

    /** Once every sheet is there. */
    synchronized void finish() throws IOException {
        String kids = IntStream.range(0, count())
                .mapToObj(sheet -> pageOf(sheet) + " 0 R")
                .collect(Collectors.joining(" "));
        begin(CATALOG, "<</Type/Catalog/Pages %d 0 R>>\nendobj\n", TREE);
        begin(
                TREE,
                "<</Type/Pages/Count %d/Kids[%s]/MediaBox[0 0 %.2f %.2f]>>\nendobj\n",
                count(),
                kids,
                layout.paper().widthPoints(),
                layout.paper().heightPoints());
        String rows = objects.values().stream()
                .map(offset -> String.format(Locale.ROOT, "%010d 00000 n \n", offset))
                .collect(Collectors.joining());
        write(
                "xref\n0 %d\n0000000000 65535 f \n%strailer\n<</Size %1$d/Root %d 0 R>>\nstartxref\n%d\n%%%%EOF\n",
                objects.size() + 1, rows, CATALOG, file.length());
    }

    @Override
    public synchronized void close() throws IOException {
        file.close();
    }

    private synchronized void store(int sheet, int width, int height, byte[] packed) throws IOException {
        int page = pageOf(sheet);
        double across = width / DOTS_PER_POINT;
        double down = height / DOTS_PER_POINT;
        String content = String.format(
                Locale.ROOT,
                "%.2f 0 0 %.2f %.2f %.2f cm /P Do",
                across,
                down,
                (layout.paper().widthPoints() - across) / 2,
                (layout.paper().heightPoints() - down) / 2);
        begin(
                page,
                "<</Type/Page/Parent %d 0 R/Contents %d 0 R/Resources<</XObject<</P %d 0 R>>>>>>\nendobj\n",
                TREE,
                page + 1,
                page + 2);
        begin(page + 1, "<</Length %d>>\nstream\n%s\nendstream\nendobj\n", content.length(), content);
        begin(
                page + 2,
                "<</Subtype/Image/Width %d/Height %d/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/FlateDecode/Length %d>>\nstream\n",
                width,
                height,
                packed.length);
        sheets[sheet] = new Stored(width, height, file.length(), packed.length);
        file.write(packed);
        write("\nendstream\nendobj\n");
    }

    private static int pageOf(int sheet) {
        return TREE + 1 + OBJECTS_PER_SHEET * sheet;
    }

    @FormatMethod
    private void begin(int number, String format, Object... values) throws IOException {
        objects.put(number, file.length());
        write("%d 0 obj\n", number);
        write(format, values);
    }

    @FormatMethod
    private void write(String format, Object... values) throws IOException {
        file.write(String.format(Locale.ROOT, format, values).getBytes(ISO_8859_1));
    }
}
