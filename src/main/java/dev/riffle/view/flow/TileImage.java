package dev.riffle.view.flow;

import dev.riffle.model.CompressedPixels;
import dev.riffle.model.Pixels;
import java.nio.IntBuffer;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** A node that shows pixels of one size, and can be given others. */
final class TileImage extends ImageView {
    private final int[] argb;
    private final PixelBuffer<IntBuffer> buffer;

    TileImage(Pixels pixels) {
        argb = pixels.argb();
        buffer = new PixelBuffer<>(
                pixels.width(), pixels.height(), IntBuffer.wrap(argb), PixelFormat.getIntArgbPreInstance());
        setImage(new WritableImage(buffer));
    }

    boolean fits(CompressedPixels pixels) {
        return pixels.width() == buffer.getWidth() && pixels.height() == buffer.getHeight();
    }

    int pixelCount() {
        return argb.length;
    }

    /** No frame that is still being painted may have this node in it. */
    void refill(CompressedPixels pixels) {
        buffer.updateBuffer(whole -> {
            pixels.expandInto(argb);
            return null;
        });
    }
}
