package dev.riffle.app.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.riffle.async.Registration;
import dev.riffle.async.SharedTimer;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;

/** Reads GNOME's switch for a dark style. JavaFX sees only the GTK 3 theme, which that switch does not change. */
public final class DarkStyle {
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private DarkStyle() {}

    public static boolean isOn() throws IOException {
        if (System.getenv("XDG_CURRENT_DESKTOP") == null) {
            return false;
        }
        Process query = new ProcessBuilder("gsettings", "get", "org.gnome.desktop.interface", "color-scheme")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        Registration deadline = SharedTimer.after(PATIENCE, query.toHandle()::destroyForcibly);
        try (deadline;
                InputStream answer = query.getInputStream()) {
            return new String(answer.readAllBytes(), UTF_8).contains("prefer-dark");
        }
    }
}
