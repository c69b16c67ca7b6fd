package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;

import com.sun.jna.Memory;
import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import dev.riffle.model.Rect;
import java.nio.ByteBuffer;

/** Native pixels for one area of a page, white to begin with. */
public final class Bitmap implements AutoCloseable {
    private static final NativeLong WHITE = new NativeLong(0xFFFFFFFFL, true);

    private final Rect area;
    private final Memory memory;
    private final Pointer handle;

    public Bitmap(Rect area) {
        this.area = area;
        this.memory = new Memory(area.area() * Integer.BYTES);
        this.handle = PDFIUM.FPDFBitmap_CreateEx(
                area.width(), area.height(), PdfiumApi.BITMAP_BGRX, memory, area.width() * Integer.BYTES);
        // PDFium paints no background, and never touches the fourth byte again: every pixel stays opaque.
        PDFIUM.FPDFBitmap_FillRect(handle, 0, 0, area.width(), area.height(), WHITE);
    }

    public Rect area() {
        return area;
    }

    /** One ARGB int a pixel, row by row. Another thread may read it during a render, but not after closing. */
    public ByteBuffer bytes() {
        return memory.getByteBuffer(0, memory.size());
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
