package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;

import dev.riffle.model.PdfException;
import dev.riffle.model.Rect;
import java.nio.IntBuffer;
import java.util.Optional;
import java.util.function.Consumer;

/** The pixels of one of a page's pictures, without its mask, and no finer than they are wanted. */
public final class StoredPicture implements AutoCloseable {
    /** Opaque, row by row. They last until the next are asked for. */
    public record Decoded(IntBuffer argb, int width, int height) {}

    private final PageObject image;
    private final Optional<DictionaryReader.Samples> plain;
    private Optional<Bitmap> whole = Optional.empty();
    private Optional<Bitmap> reduced = Optional.empty();

    StoredPicture(PageObject image, Optional<DictionaryReader.Samples> samples) {
        this.image = image;
        plain = samples.filter(own -> image.isJpeg() && !own.isBilevel());
    }

    /** The scale is at most 1. Empty if it cannot be decoded, or has alpha of its own. */
    public Optional<Decoded> at(double scale) throws PdfException {
        // A scan is seldom exactly 300 dpi, and half of it is near enough to 150.
        double part = Math.rint(1 / scale);
        double near = Math.abs(scale * part - 1) < 0.02 ? 1 / part : scale;
        Rect size = new Rect(0, 0, (int) Math.max(1, near * image.pixels().width()), (int)
                Math.max(1, near * image.pixels().height()));
        Optional<Consumer<int[]>> colours = plain.flatMap(PlainPictures::coloursOf);
        Optional<Reduction.Source> quick = colours.isPresent()
                ? PictureDecoder.SHARED.decode(image, plain.get(), size.width(), size.height())
                : Optional.empty();
        if (quick.isEmpty() && whole.isEmpty()) {
            whole = Bitmap.takeOpaque(PDFIUM.FPDFImageObj_GetBitmap(image.handle()));
        }
        return quick.or(() -> whole.map(Bitmap::asSource)).map(source -> {
            if (source.stride() - size.width() <= 1
                    && (quick.isEmpty() || plain.get().profile().length == 0)) {
                return new Decoded(source.argb(), source.stride(), (int) Math.ceil(source.height()));
            }
            reduced.ifPresent(Bitmap::close);
            Bitmap small = new Bitmap(size);
            reduced = Optional.of(small);
            small.fillFrom(source, quick.isPresent() ? colours.get() : line -> {});
            return new Decoded(small.bytes().asIntBuffer(), size.width(), size.height());
        });
    }

    @Override
    public void close() {
        whole.ifPresent(Bitmap::close);
        reduced.ifPresent(Bitmap::close);
    }
}
