package dev.riffle.app.desktop;

import dev.riffle.jobs.Programs;
import java.io.IOException;
import java.time.Duration;

/** Reads GNOME's switch for a dark style. JavaFX sees only the GTK 3 theme, which that switch does not change. */
public final class DarkStyle {
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private DarkStyle() {}

    public static boolean isOn() throws IOException {
        return System.getenv("XDG_CURRENT_DESKTOP") != null
                && Programs.ask(
                                new ProcessBuilder("gsettings", "get", "org.gnome.desktop.interface", "color-scheme"),
                                PATIENCE,
                                "there is no gsettings")
                        .printed()
                        .contains("prefer-dark");
    }
}
