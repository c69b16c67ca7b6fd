package dev.riffle.pdfium;

import com.sun.jna.Memory;
import com.sun.jna.NativeLibrary;
import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import dev.riffle.model.Rect;
import java.util.List;
import java.util.Optional;

/**
 * The installed libjpeg-turbo, which can decode a JPEG at a half, a quarter or an eighth of its size. PDFium always decodes all
 * of it. It is loaded with the first large JPEG, and only one thread at a time uses it.
 */
final class TurboJpeg {
    private static final List<String> FILES = List.of(
            "libturbojpeg.so.0",
            "/opt/homebrew/lib/libturbojpeg.dylib",
            "/usr/local/lib/libturbojpeg.dylib",
            "C:/libjpeg-turbo64/bin/turbojpeg.dll");

    static final Optional<TurboJpeg> INSTALLED = Binding.firstOf(FILES).map(TurboJpeg::new);

    // From its header.
    private static final int BGRX = 3;
    private static final int CMYK = 11;
    private static final int STOP_ON_WARNING = 8192;

    /** Of each of its colour spaces: RGB, YCbCr, grey, CMYK and YCCK. */
    private static final List<Integer> COMPONENTS = List.of(3, 3, 1, 4, 4);

    private final NativeLibrary library;
    private final Pointer decoder;

    private TurboJpeg(NativeLibrary library) {
        this.library = library;
        decoder = library.getFunction("tjInitDecompress").invokePointer(new Object[0]);
    }

    /** Writes four bytes for each pixel: CMYK, or else as a {@link Bitmap} has them. Returns false if the picture is damaged, or has another size or other colours than its dictionary says. */
    boolean decode(PageObject image, int components, Rect size, Memory pixels) {
        try (Memory jpeg = image.data()) {
            NativeLong length = new NativeLong(jpeg.size());
            int[] width = {0};
            int[] height = {0};
            int[] colours = {0};
            if (call("tjDecompressHeader3", decoder, jpeg, length, width, height, new int[1], colours) != 0
                    || width[0] != image.pixels().width()
                    || height[0] != image.pixels().height()
                    || COMPONENTS.get(colours[0]) != components) {
                return false;
            }

            return call(
                            "tjDecompress2",
                            decoder,
                            jpeg,
                            length,
                            pixels,
                            size.width(),
                            0,
                            size.height(),
                            components == 4 ? CMYK : BGRX,
                            STOP_ON_WARNING)
                    == 0;
        }
    }

    private int call(String function, Object... arguments) {
        return library.getFunction(function).invokeInt(arguments);
    }
}
