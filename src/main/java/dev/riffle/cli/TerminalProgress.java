package dev.riffle.cli;

import dev.riffle.model.Progress;
import dev.riffle.system.Trace;
import java.io.PrintWriter;

/** A progress bar on one line of a terminal. Anywhere else, it writes nothing. */
final class TerminalProgress {
    private static final int BAR_WIDTH = 24;
    private static final long REDRAW_NANOS = 100_000_000;
    private static final String CLEAR_LINE = "\r\u001B[K";

    private static final String NO_WRAPPING = "\u001B[?7l";
    private static final String WRAPPING = "\u001B[?7h";

    private final boolean onTerminal = Boolean.getBoolean("riffle.terminal") && !Trace.isOn();
    private final PrintWriter err;
    private boolean shown;
    private long shownNanos;

    TerminalProgress(PrintWriter err) {
        this.err = err;
    }

    void show(Progress progress) {
        long now = System.nanoTime();
        if (onTerminal && (!shown || now - shownNanos > REDRAW_NANOS || progress.done() + 1 >= progress.total())) {
            int filled = (int) (Math.min(1, progress.fraction()) * BAR_WIDTH);
            String line = "█".repeat(filled) + "░".repeat(BAR_WIDTH - filled) + " " + progress.describe();
            err.print(CLEAR_LINE + NO_WRAPPING + line + WRAPPING);
            err.flush();
            shown = true;
            shownNanos = now;
        }
    }

    void erase() {
        if (shown) {
            err.print(CLEAR_LINE);
            err.flush();
            shown = false;
        }
    }
}
