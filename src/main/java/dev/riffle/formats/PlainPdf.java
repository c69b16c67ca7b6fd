package dev.riffle.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.FormatMethod;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Rotation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;

/** Writes a PDF whose pages are blank or one picture each. They may come in any order. Safe on any thread that may do I/O. */
public final class PlainPdf {
    /** The filter and the colour space are in PDF syntax. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    public record Picture(int width, int height, String colours, int bits, String filter, byte[] bytes) {
        /** {@code rows} gives each row as ARGB. Transparent pixels are blended onto white. */
        public static Picture deflated(int width, int height, boolean grey, IntFunction<int[]> rows)
                throws IOException {
            ByteArrayOutputStream deflated = new ByteArrayOutputStream();
            int samples = grey ? 1 : 3;
            try (OutputStream out = new DeflaterOutputStream(deflated)) {
                byte[] row = new byte[samples * width];
                for (int y = 0; y < height; y++) {
                    int[] pixels = rows.apply(y);
                    for (int x = 0, at = 0; x < width; x++) {
                        int opacity = pixels[x] >>> 24;
                        for (int shift = 16; shift > 16 - 8 * samples; shift -= 8) {
                            int sample = pixels[x] >> shift & 255;
                            row[at++] = (byte) (opacity == 255 ? sample : 255 - (255 - sample) * opacity / 255);
                        }
                    }
                    out.write(row);
                }
            }
            return new Picture(
                    width, height, grey ? "/DeviceGray" : "/DeviceRGB", 8, "/FlateDecode", deflated.toByteArray());
        }

        /** For a picture whose pixels are all black or white. */
        public static Picture bilevel(int width, int height, IntFunction<int[]> rows) throws IOException {
            ByteArrayOutputStream deflated = new ByteArrayOutputStream();
            try (OutputStream out = new DeflaterOutputStream(deflated)) {
                for (int y = 0; y < height; y++) {
                    int[] pixels = rows.apply(y);
                    byte[] row = new byte[(width + 7) / 8];
                    for (int x = 0; x < width; x++) {
                        row[x / 8] |= (byte) ((pixels[x] & 0x80) >> (x % 8));
                    }
                    out.write(row);
                }
            }
            return new Picture(width, height, "/DeviceGray", 1, "/FlateDecode", deflated.toByteArray());
        }
    }

    private static final int CATALOG = 1;
    private static final int TREE = 2;

    /** A page, its content and its picture. */
    private static final int OBJECTS_PER_PAGE = 3;

    private final OutputStream out;
    private final CrossReferences table = new CrossReferences();
    private long offset;
    private int count;

    public PlainPdf(OutputStream out) throws IOException {
        this.out = out;
        write("%%PDF-1.4\n");
    }

    public static void writeBlank(PageSize size, int count, OutputStream out) throws IOException {
        PlainPdf pdf = new PlainPdf(out);
        for (int index = 0; index < count; index++) {
            pdf.addBlank(index, size);
        }
        pdf.finish();
    }

    public synchronized void addBlank(int index, PageSize size) throws IOException {
        int page = numberOf(index);
        count++;
        begin(
                page,
                "<</Type/Page/Parent %d 0 R/MediaBox[0 0 %.2f %.2f]/Resources<<>>>>\nendobj\n",
                TREE,
                size.widthPoints(),
                size.heightPoints());
        begin(page + 1, "null\nendobj\n");
        begin(page + 2, "null\nendobj\n");
    }

    /** The picture lies in the middle of the paper, at the given size. Both are as they are before the page is turned.
     * Returns the offset of its bytes. */
    @CanIgnoreReturnValue
    public synchronized long add(int index, PageSize paper, Rotation turn, Picture picture, PageSize size)
            throws IOException {
        int page = numberOf(index);
        count++;
        String content = String.format(
                Locale.ROOT,
                "%.2f 0 0 %.2f %.2f %.2f cm /P Do",
                size.widthPoints(),
                size.heightPoints(),
                (paper.widthPoints() - size.widthPoints()) / 2,
                (paper.heightPoints() - size.heightPoints()) / 2);
        begin(
                page,
                "<</Type/Page/Parent %d 0 R/MediaBox[0 0 %.2f %.2f]/Rotate %d/Contents %d 0 R/Resources<</XObject<</P %d 0 R>>>>>>\nendobj\n",
                TREE,
                paper.widthPoints(),
                paper.heightPoints(),
                90 * turn.quarterTurns(),
                page + 1,
                page + 2);
        begin(page + 1, "<</Length %d>>\nstream\n%s\nendstream\nendobj\n", content.length(), content);
        begin(
                page + 2,
                "<</Subtype/Image/Width %d/Height %d/ColorSpace%s/BitsPerComponent %d/Filter%s/Length %d>>\nstream\n",
                picture.width(),
                picture.height(),
                picture.colours(),
                picture.bits(),
                picture.filter(),
                picture.bytes().length);
        long start = offset;
        write(picture.bytes());
        write("\nendstream\nendobj\n");
        return start;
    }

    /** Writes the page tree and the cross-reference table. Call it once every page has been added. */
    public synchronized void finish() throws IOException {

        begin(CATALOG, "<</Type/Catalog/Pages %d 0 R>>\nendobj\n", TREE);
        begin(
                TREE,
                "<</Type/Pages/Count %d/Kids[%s]>>\nendobj\n",
                count,
                IntStream.range(0, count)
                        .mapToObj(index -> numberOf(index) + " 0 R")
                        .collect(Collectors.joining(" ")));
        write(table.asTable(offset, numberOf(count), "/Root " + CATALOG + " 0 R"));
        out.flush();
    }

    private static int numberOf(int index) {
        return TREE + 1 + OBJECTS_PER_PAGE * index;
    }

    @FormatMethod
    private void begin(int number, String format, Object... values) throws IOException {
        table.putAt(number, 0, offset);
        write("%d 0 obj\n", number);
        write(format, values);
    }

    @FormatMethod
    private void write(String format, Object... values) throws IOException {
        write(String.format(Locale.ROOT, format, values).getBytes(ISO_8859_1));
    }

    private void write(byte[] bytes) throws IOException {
        out.write(bytes);
        offset += bytes.length;
    }
}
