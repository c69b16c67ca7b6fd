package dev.riffle.view.flow;

import dev.riffle.model.mark.PngFile;
import java.io.ByteArrayInputStream;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.image.Image;

/** The last few pictures of signatures, decoded. A drag shows one in every frame. */
public final class Pictures {
    private static final int MOST_KEPT = 8;
    private static final Map<PngFile, Image> KEPT = new HashMap<>();

    private Pictures() {}

    public static Image of(PngFile picture) {
        if (KEPT.size() > MOST_KEPT) {
            KEPT.clear();
        }
        return KEPT.computeIfAbsent(picture, unknown -> new Image(new ByteArrayInputStream(picture.bytes())));
    }
}
