package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;

import com.sun.jna.Memory;
import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import dev.riffle.model.GreyPixels;
import dev.riffle.model.Rect;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Native pixels for one area of a page, white to begin with. */
public final class Bitmap implements AutoCloseable {
    private static final NativeLong WHITE = new NativeLong(0xFFFFFFFFL, true);

    private final Rect area;
    private final Memory memory;
    private final Pointer handle;

    public Bitmap(Rect area) {
        this(area, PdfiumApi.BITMAP_BGRX, Integer.BYTES);
    }

    private Bitmap(Rect area, int format, int bytesPerPixel) {
        this.area = area;
        this.memory = new Memory(area.area() * bytesPerPixel);
        this.handle =
                PDFIUM.FPDFBitmap_CreateEx(area.width(), area.height(), format, memory, area.width() * bytesPerPixel);
        // PDFium paints no background, and never touches the fourth byte again: every pixel stays opaque.
        PDFIUM.FPDFBitmap_FillRect(handle, 0, 0, area.width(), area.height(), WHITE);
    }

    private Bitmap(Rect area, Memory memory, Pointer handle) {
        this.area = area;
        this.memory = memory;
        this.handle = handle;
    }

    /** The same pixels, standing for another area of the page. Closing either closes both. */
    public Bitmap movedBy(int dx, int dy) {
        return new Bitmap(new Rect(area.x() + dx, area.y() + dy, area.width(), area.height()), memory, handle);
    }

    /** With a byte for each pixel. */
    static Bitmap grey(Rect area) {
        return new Bitmap(area, PdfiumApi.BITMAP_GREY, 1);
    }

    /** The greys of a bitmap that PDFium has made, on white. The bitmap is destroyed. */
    static Optional<GreyPixels> takeGrey(@Nullable Pointer bitmap) {
        if (bitmap == null) {
            return Optional.empty();
        }
        int format = PDFIUM.FPDFBitmap_GetFormat(bitmap);
        int bytesPerPixel = format == PdfiumApi.BITMAP_GREY ? 1 : format == PdfiumApi.BITMAP_BGR ? 3 : 4;
        GreyPixels grey = GreyPixels.filled(PDFIUM.FPDFBitmap_GetWidth(bitmap), PDFIUM.FPDFBitmap_GetHeight(bitmap), 0);
        Pointer pixels = PDFIUM.FPDFBitmap_GetBuffer(bitmap);
        byte[] row = new byte[PDFIUM.FPDFBitmap_GetStride(bitmap)];
        for (int y = 0, to = 0; y < grey.height(); y++) {
            pixels.read((long) y * row.length, row, 0, row.length);
            for (int at = 0; at < grey.width() * bytesPerPixel; at += bytesPerPixel) {
                int shade = bytesPerPixel == 1
                        ? row[at] & 255
                        : (29 * (row[at] & 255) + 150 * (row[at + 1] & 255) + 77 * (row[at + 2] & 255)) >> 8;
                int alpha = format > PdfiumApi.BITMAP_BGRX ? row[at + 3] & 255 : 255;
                grey.bytes()[to++] = (byte) (255 - (255 - shade) * alpha / 255);
            }
        }
        PDFIUM.FPDFBitmap_Destroy(bitmap);
        return Optional.of(grey);
    }

    /** A copy of a bitmap that PDFium has made, unless that has alpha. The bitmap is destroyed. */
    static Optional<Bitmap> takeOpaque(@Nullable Pointer bitmap) {
        if (bitmap == null) {
            return Optional.empty();
        }
        try {
            int format = PDFIUM.FPDFBitmap_GetFormat(bitmap);
            if (format < PdfiumApi.BITMAP_GREY || format > PdfiumApi.BITMAP_BGRX) {
                return Optional.empty();
            }
            Bitmap copy =
                    new Bitmap(new Rect(0, 0, PDFIUM.FPDFBitmap_GetWidth(bitmap), PDFIUM.FPDFBitmap_GetHeight(bitmap)));
            IntBuffer out = copy.bytes().asIntBuffer();
            Pointer pixels = PDFIUM.FPDFBitmap_GetBuffer(bitmap);
            byte[] row = new byte[PDFIUM.FPDFBitmap_GetStride(bitmap)];
            int[] argb = new int[copy.area.width()];
            for (int y = 0; y < copy.area.height(); y++) {
                pixels.read((long) y * row.length, row, 0, row.length);
                toArgb(row, format == PdfiumApi.BITMAP_GREY ? 1 : format + 1, argb);
                out.put(argb);
            }
            return Optional.of(copy);
        } finally {
            PDFIUM.FPDFBitmap_Destroy(bitmap);
        }
    }

    private static void toArgb(byte[] row, int bytesPerPixel, int[] argb) {
        int next = bytesPerPixel == 1 ? 0 : 1;
        for (int x = 0, at = 0; x < argb.length; x++, at += bytesPerPixel) {
            argb[x] = 0xFF000000 | (row[at + 2 * next] & 255) << 16 | (row[at + next] & 255) << 8 | (row[at] & 255);
        }
    }

    Reduction.Source asSource() {
        return new Reduction.Source(bytes().asIntBuffer(), area.width(), area.width(), area.height());
    }

    /** Fills it with the averages of a picture that is no smaller. {@code colours} may change each finished line. */
    void fillFrom(Reduction.Source large, Consumer<int[]> colours) {
        Reduction.paint(large, new Reduction.Place(area, false, false, false), area, this, colours);
    }

    boolean isGrey() {
        return memory.size() == area.area();
    }

    public Rect area() {
        return area;
    }

    /** One ARGB int a pixel, row by row. Another thread may read it during a render, but not after closing. */
    public ByteBuffer bytes() {
        return memory.getByteBuffer(0, memory.size());
    }

    /** For the same pixels, which stay opaque. The caller destroys it. */
    Pointer newHandleWithAlpha() {
        return PDFIUM.FPDFBitmap_CreateEx(
                area.width(), area.height(), PdfiumApi.BITMAP_BGRA, memory, area.width() * Integer.BYTES);
    }

    Pointer handle() {
        return handle;
    }

    @Override
    public void close() {
        if (memory.valid()) {
            PDFIUM.FPDFBitmap_Destroy(handle);
            memory.close();
        }
    }
}
