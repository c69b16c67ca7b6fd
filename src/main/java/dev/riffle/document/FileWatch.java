package dev.riffle.document;

import dev.riffle.async.UiLoop;
import dev.riffle.document.state.SavedFile;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.system.FileStamp;
import java.time.Duration;
import java.util.Optional;

/**
 * Notices when a file is no longer the version that was read. It looks at the path a few times a second, which, unlike
 * the system's notifications, also works through renames, links and network shares.
 */
final class FileWatch implements AutoCloseable {
    private static final Duration USUAL_PAUSE = Duration.ofMillis(400);

    /** A file that has not changed for this long has probably been written to its end. */
    private static final Duration QUIET = Duration.ofMillis(70);

    /** A file that keeps changing is reported this often anyway. */
    private static final Duration LONGEST_UNREPORTED = Duration.ofMillis(700);

    /** A build deletes and rewrites its file. Only if that takes longer than this is the reader told. */
    private static final Duration STALE_AFTER = Duration.ofSeconds(3);

    private final UiLoop ui;
    private final BackgroundQueue background;
    private final Runnable onChanged;
    private final Runnable onStaleChanged;

    private SavedFile known;

    private Optional<FileStamp> tried = Optional.empty();
    private Optional<FileStamp> seen = Optional.empty();
    private long sameAsShownNanos = System.nanoTime();
    private long sameAsTriedNanos = System.nanoTime();
    private boolean stale;
    private boolean wanted;
    private boolean looking;

    FileWatch(SavedFile known, UiLoop ui, Runnable onChanged, Runnable onStaleChanged) {
        this.known = known;
        this.ui = ui;
        this.background = new BackgroundQueue("watch", ui);
        this.onChanged = onChanged;
        this.onStaleChanged = onStaleChanged;
    }

    /** From now on, a change is whatever differs from this. */
    void follow(SavedFile file) {
        known = file;
        tried = file.stamp();
        sameAsShownNanos = System.nanoTime();
        stale = false;
    }

    /** Whether the file has differed from the version on show for long enough to tell the reader. */
    boolean isStale() {
        return stale;
    }

    boolean isGone() {
        return stale && seen.isEmpty();
    }

    /** Starts or pauses the watching. The file of a hidden tab, for example, is not watched. */
    void setWanted(boolean wanted) {
        this.wanted = wanted;
        if (wanted && !looking) {
            sameAsShownNanos = System.nanoTime();
            look();
        }
    }

    @Override
    public void close() {
        background.close();
    }

    private void look() {
        looking = wanted;
        if (wanted) {
            SavedFile asOf = known;
            background.run(
                    () -> FileStamp.of(asOf.path()),
                    stamp -> {
                        // What was seen before a save says nothing about the file after it.
                        if (asOf.equals(known)) {
                            judge(stamp);
                        } else {
                            look();
                        }
                    },
                    reason -> lookAgainAfter(USUAL_PAUSE));
        }
    }

    private void judge(Optional<FileStamp> stamp) {
        long now = System.nanoTime();
        boolean untried = stamp.isPresent() && !stamp.equals(tried);
        if (!untried) {
            sameAsTriedNanos = now;
        } else if (stamp.equals(seen) || now - sameAsTriedNanos > LONGEST_UNREPORTED.toNanos()) {
            tried = stamp;
            sameAsTriedNanos = now;
            onChanged.run();
        }
        boolean wasGone = isGone();
        seen = stamp;
        if (stamp.isPresent() && stamp.equals(known.stamp())) {
            sameAsShownNanos = now;
        }
        boolean wasStale = stale;
        stale = now - sameAsShownNanos > STALE_AFTER.toNanos();
        if (stale != wasStale || isGone() != wasGone) {
            onStaleChanged.run();
        }
        lookAgainAfter(untried ? QUIET : USUAL_PAUSE);
    }

    private void lookAgainAfter(Duration pause) {
        ui.postAfter(pause, this::look);
    }
}
