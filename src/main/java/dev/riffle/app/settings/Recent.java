package dev.riffle.app.settings;

import dev.riffle.model.Rotation;
import dev.riffle.model.layout.Anchor;
import dev.riffle.model.layout.Spread;
import dev.riffle.model.layout.Zoom;
import java.nio.file.Path;

/** A file that was open, and how it was left. */
public record Recent(String path, Anchor place, Zoom zoom, Rotation rotation, Spread spread, boolean continuous) {
    public static String pathOf(Path file) {
        return file.toAbsolutePath().normalize().toString();
    }
}
