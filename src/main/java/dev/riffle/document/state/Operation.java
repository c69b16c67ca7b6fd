package dev.riffle.document.state;

import dev.riffle.model.Progress;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Long work that the user can watch and stop. Whoever started it closes it. */
public final class Operation implements AutoCloseable {
    public enum Kind {
        OPEN("Opening", 0, false),
        RELOAD("Reloading", 400, false),
        OPEN_OTHER("Opening another file", 400, false),
        COMPARE("Comparing", 400, false),
        LIST_CHANGES("Listing the changes", 0, true),
        SURVEY("Checking pages", 400, false),
        FIND_REFERENTS("Looking for references", 2000, false),
        FIND_BLANKS("Looking for blank pages", 400, false),
        SET_UPRIGHT("Rotating and straightening", 0, true),
        CROP("Cropping", 400, true),

        COPY("Copying", 0, true),
        MARK("Marking", 400, true),
        FIND_SECRETS("Searching for what to redact", 0, true),

        VERIFY("Checking signatures", 1500, false),
        READ_FORM("Reading the form", 3000, false),
        CALCULATE("Running the form's scripts", 1500, false),
        RECOGNISE("Recognising text", 0, false),
        MAKE_SEARCHABLE("Making searchable", 0, true),
        LIST_MARKS("Loading annotations", 1000, false),
        EXPORT("Exporting", 0, true),
        PRINT("Printing", 0, true),
        SAVE("Saving", 0, true);

        private final String doing;
        private final int quietMillis;
        private final boolean precious;

        Kind(String doing, int quietMillis, boolean precious) {
            this.doing = doing;
            this.quietMillis = quietMillis;
            this.precious = precious;
        }

        public String doing() {
            return doing;
        }

        /** Work that nobody is waiting for goes unmentioned for this long. */
        Duration quietTime() {
            return Duration.ofMillis(quietMillis);
        }

        /** Whether the user asked for its result, and would lose that if the document were closed. */
        public boolean isPrecious() {
            return precious;
        }
    }

    private final long startedNanos = System.nanoTime();
    private final Operations all;
    private final Kind kind;
    private final Runnable stop;
    private String doing;
    private long stageStartedNanos = startedNanos;
    private @Nullable Progress progress;

    Operation(Operations all, Kind kind, Runnable stop) {
        this.all = all;
        this.kind = kind;
        this.doing = kind.doing();
        this.stop = stop;
    }

    public Kind kind() {
        return kind;
    }

    /** Empty for work that is not counted in pages. */
    public Optional<Progress> progress() {
        return Optional.ofNullable(progress);
    }

    /** What it is doing now, for people. */
    public String doing() {
        return doing;
    }

    /** For work in stages, each of which has its own count and pace. */
    public void report(String stage, long done, long total) {
        if (!stage.equals(doing)) {
            doing = stage;
            stageStartedNanos = System.nanoTime();
        }
        report(done, total);
    }

    public void report(long done, long total) {
        progress = new Progress(done, total, Duration.ofNanos(System.nanoTime() - stageStartedNanos));
        all.progressed();
    }

    /** Asks the work to stop. The operation lasts until the work has really ended. */
    public void stop() {
        stop.run();
    }

    @Override
    public void close() {
        all.remove(this);
    }

    boolean isNoticeable() {
        return elapsed().compareTo(kind.quietTime()) >= 0;
    }

    private Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - startedNanos);
    }
}
