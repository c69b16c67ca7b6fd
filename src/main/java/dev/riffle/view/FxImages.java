package dev.riffle.view;

import dev.riffle.model.Pixels;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Turns pixels into a JavaFX image. */
public final class FxImages {
    private FxImages() {}

    /** It has a copy of them. They must be opaque. */
    public static Image of(Pixels pixels) {
        WritableImage image = new WritableImage(pixels.width(), pixels.height());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        pixels.width(),
                        pixels.height(),
                        PixelFormat.getIntArgbPreInstance(),
                        pixels.argb(),
                        0,
                        pixels.width());
        return image;
    }
}
