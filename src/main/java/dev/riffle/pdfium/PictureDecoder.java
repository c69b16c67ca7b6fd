package dev.riffle.pdfium;

import com.sun.jna.Memory;
import dev.riffle.model.PdfException;
import dev.riffle.model.Rect;
import java.nio.IntBuffer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decodes a picture no finer than it is drawn. It keeps the last one, since a page is often drawn in several parts. Only one thread at a time uses it. */
final class PictureDecoder {
    static final PictureDecoder SHARED = new PictureDecoder();

    private static final int SMALLEST_PART = 8;

    /** An A4 page at 400 dpi. PDFium needs less memory for a picture that is drawn larger than that. */
    private static final int MOST_PIXELS = 16_000_000;

    /** An A0 sheet at 400 dpi. */
    private static final long MOST_BITS = 256_000_000;

    /** It is used again for each picture, since fresh memory costs a tenth of the decoding. */
    private Memory pixels = new Memory(1);

    private @Nullable Cmyk cmyk;
    private @Nullable PageObject lastImage;
    private int lastPart;

    private PictureDecoder() {}

    /**
     * The picture with at least the given size, in pixels that last until the next call. Empty if it is damaged, is not what its
     * dictionary says, or is better left to PDFium at this size.
     */
    Optional<Reduction.Source> decode(PageObject image, DictionaryReader.Samples samples, int width, int height)
            throws PdfException {
        Rect stored = image.pixels();
        int part = SMALLEST_PART;
        while (part > 0 && (stored.width() < (long) part * width || stored.height() < (long) part * height)) {
            part /= 2;
        }
        if (part < (samples.isBilevel() ? Bilevel.LEAST_PART : 1)) {
            return Optional.empty();
        }
        Rect size = new Rect(0, 0, (stored.width() + part - 1) / part, (stored.height() + part - 1) / part);
        if (!image.equals(lastImage) || part != lastPart) {
            lastImage = null;
            if (size.area() > MOST_PIXELS || stored.area() > MOST_BITS || !fill(image, samples, part, size)) {
                return Optional.empty();
            }
            lastImage = image;
            lastPart = part;
        }
        return Optional.of(new Reduction.Source(
                argb(size), size.width(), (double) stored.width() / part, (double) stored.height() / part));
    }

    private boolean fill(PageObject image, DictionaryReader.Samples samples, int part, Rect size) throws PdfException {
        if (pixels.size() < size.area() * Integer.BYTES) {
            pixels.close();
            pixels = new Memory(size.area() * Integer.BYTES);
        }
        if (samples.isBilevel()) {
            Optional<byte[]> bits = Bilevel.bitsOf(image);
            bits.ifPresent(found -> Bilevel.reduce(found, image.pixels(), part, samples.isInverted(), argb(size)));
            return bits.isPresent();
        }
        boolean isDecoded = TurboJpeg.INSTALLED
                .filter(jpeg -> jpeg.decode(image, samples.components(), size, pixels))
                .isPresent();
        if (isDecoded && samples.components() == 4) {
            cmyk = cmyk == null ? new Cmyk() : cmyk;
            cmyk.convert(argb(size), size.width(), samples.isInverted());
        }
        return isDecoded;
    }

    private IntBuffer argb(Rect size) {
        return pixels.getByteBuffer(0, size.area() * Integer.BYTES).asIntBuffer();
    }
}
