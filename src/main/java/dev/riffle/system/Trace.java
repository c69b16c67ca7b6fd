package dev.riffle.system;

import dev.riffle.model.Sentences;
import java.io.PrintWriter;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What {@code --verbose} prints. Any thread that may do I/O can call it. Never tell it a password or a page's text. */
public final class Trace {
    private static volatile @Nullable PrintWriter out;

    private Trace() {}

    public static void sendTo(PrintWriter writer) {
        out = writer;
    }

    public static boolean isOn() {
        return out != null;
    }

    public static void say(String event) {
        PrintWriter writer = out;
        if (writer != null) {
            writer.printf(
                    Locale.ROOT,
                    "riffle: %tT.%<tL %s%n",
                    LocalTime.now(ZoneId.systemDefault()),
                    Sentences.oneLine(event));
        }
    }
}
