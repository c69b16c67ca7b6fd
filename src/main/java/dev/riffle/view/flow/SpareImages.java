package dev.riffle.view.flow;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.model.CompressedPixels;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Scene;

/**
 * The tile images that have left a scene, kept for the tiles that come next. A new image costs two arrays of pixels,
 * its own and its texture's, and JavaFX frees the texture only some collections later.
 */
public final class SpareImages {
    private final Scene scene;

    /** The last frame has these in it, and another thread may still be painting that. */
    private final List<TileImage> leaving = new ArrayList<>();

    /** The oldest first. Together they are no larger than the scene. */
    private final List<TileImage> spare = new ArrayList<>();

    private long sparePixels;

    private SpareImages(Scene scene) {
        this.scene = scene;
        // Right after this, JavaFX waits until the last frame has been painted.
        scene.addPostLayoutPulseListener(this::frameLaidOut);
    }

    public static SpareImages of(Scene scene) {
        return (SpareImages)
                scene.getProperties().computeIfAbsent(SpareImages.class, unknown -> new SpareImages(scene));
    }

    TileImage showing(CompressedPixels pixels) {
        for (int at = spare.size() - 1; at >= 0; at--) {
            if (spare.get(at).fits(pixels)) {
                TileImage image = take(at);
                image.refill(pixels);
                return image;
            }
        }
        return new TileImage(pixels.expand());
    }

    /** The image must be out of the scene by the end of this frame's layout. */
    void giveBack(TileImage image) {
        leaving.add(image);
    }

    public void clear() {
        spare.clear();
        sparePixels = 0;
    }

    private void frameLaidOut() {
        for (TileImage image : leaving) {
            spare.add(image);
            sparePixels += image.pixelCount();
        }
        leaving.clear();
        double scale = scene.getWindow() == null ? 1 : scene.getWindow().getRenderScaleX();
        while (sparePixels > scene.getWidth() * scene.getHeight() * scale * scale) {
            take(0);
        }
    }

    @CanIgnoreReturnValue
    private TileImage take(int at) {
        TileImage image = spare.remove(at);
        sparePixels -= image.pixelCount();
        return image;
    }
}
