package dev.riffle.render;

import dev.riffle.model.Pixels;
import java.awt.image.BufferedImage;
import java.nio.IntBuffer;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** An opaque picture of a page. It never changes, and each conversion makes a copy. */
public final class PageImage {
    private final Pixels pixels;

    PageImage(Pixels pixels) {
        this.pixels = pixels;
    }

    /** In pixels. */
    public int width() {
        return pixels.width();
    }

    /** In pixels. */
    public int height() {
        return pixels.height();
    }

    /** One ARGB value for each pixel, row by row, in a read-only buffer. */
    public IntBuffer argb() {
        return IntBuffer.wrap(pixels.argb()).asReadOnlyBuffer();
    }

    /** For AWT, Swing and ImageIO. It needs no display. */
    public BufferedImage toBufferedImage() {
        BufferedImage image = new BufferedImage(width(), height(), BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, width(), height(), pixels.argb());
        return image;
    }

    /** For JavaFX, which must have started. Any thread may call it. */
    public Image toFxImage() {
        return FxImages.of(pixels);
    }

    /** A class of its own, so that a program without JavaFX can load this one. */
    private static final class FxImages {
        static Image of(Pixels pixels) {
            return new WritableImage(new PixelBuffer<>(
                    pixels.width(),
                    pixels.height(),
                    IntBuffer.wrap(pixels.argb().clone()),
                    PixelFormat.getIntArgbPreInstance()));
        }
    }
}
