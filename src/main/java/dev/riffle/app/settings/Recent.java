package dev.riffle.app.settings;

import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.layout.Anchor;
import dev.riffle.model.layout.Spread;
import dev.riffle.model.layout.Zoom;
import dev.riffle.model.measure.ChosenScales;
import java.nio.file.Path;

/** A file that was open, and how it was left. */
public record Recent(
        String path,
        Anchor place,
        Zoom zoom,
        Rotation rotation,
        Spread spread,
        boolean continuous,
        ChosenScales scales) {
    public static String pathOf(Path file) {
        return file.toAbsolutePath().normalize().toString();
    }
}
