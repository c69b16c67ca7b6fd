package dev.riffle.app.tab;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.app.actions.Action;
import dev.riffle.async.Lane;
import dev.riffle.document.Document;
import dev.riffle.document.render.Activity;
import dev.riffle.jobs.JobTrace;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.Progress;
import dev.riffle.model.Sentences;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A tab's status lines: slow or stopped renders, the progress of bulk work, and its result. Usually there are none. */
public final class StatusArea extends VBox {
    /** A line with a progress bar, which lasts until it is closed. */
    public final class Gauge implements AutoCloseable {
        private final StatusLine line = new StatusLine();
        private final ProgressBar bar = new ProgressBar(0);
        private final PauseTransition stall = new PauseTransition(STALL_TIME);
        private final String doing;
        private final Runnable stop;
        private boolean precious = true;
        private long shownDone = -1;

        private Gauge(String doing, Runnable stop) {
            this.doing = doing;
            this.stop = stop;
            bar.setAccessibleText(doing);
            line.getChildren().add(0, bar);
            line.show(doing + "…", "Stop", Action.ESCAPE, stop);
        }

        /** For work that can be dropped without a question when its tab closes. */
        Gauge losingNothing() {
            precious = false;
            return this;
        }

        public void show(Progress progress) {
            if (progress.done() == shownDone) {
                return;
            }
            shownDone = progress.done();
            bar.setProgress(progress.fraction());
            line.show(doing + " " + progress.describe(), "Stop", Action.ESCAPE, stop);
            // An estimate from the pace so far says nothing about a page that does not end.
            stall.setOnFinished(
                    event -> line.show(doing + " " + progress.count() + awaited(), "Stop", Action.ESCAPE, stop));
            stall.playFromStart();
        }

        @Override
        public void close() {
            stall.stop();
            gauges.remove(this);
            getChildren().remove(line);
        }
    }

    private static final javafx.util.Duration READING_TIME = javafx.util.Duration.seconds(6);

    private static final javafx.util.Duration STALL_TIME = javafx.util.Duration.seconds(2);

    private final Document document;
    private final List<Gauge> gauges = new ArrayList<>();
    private @Nullable StatusLine renders;
    private @Nullable StatusLine message;
    private @Nullable StatusLine staleness;

    StatusArea(Document document) {
        this.document = document;
        getStyleClass().add("status-area");
        setPickOnBounds(false);
        document.addListener(this::showRenders);
        document.addListener(this::showStaleness);
    }

    public Gauge newGauge(String doing, Runnable stop) {
        Gauge gauge = new Gauge(doing, stop);
        getChildren().remove(message);
        gauges.add(gauge);
        getChildren().add(0, gauge.line);
        return gauge;
    }

    boolean hasProgress() {
        return !gauges.isEmpty();
    }

    /** Such as "Exporting", if closing now would cut something short. */
    public Optional<String> unfinished() {
        return gauges.stream()
                .filter(gauge -> gauge.precious)
                .map(gauge -> gauge.doing)
                .findFirst();
    }

    public boolean isDoing(String doing) {
        return gauges.stream().anyMatch(gauge -> gauge.doing.equals(doing));
    }

    void stopAll() {
        List.copyOf(gauges).forEach(gauge -> gauge.stop.run());
    }

    /** Good news, which goes away by itself. */
    public void mention(String text) {
        StatusLine line = newMessage(text);
        PauseTransition pause = new PauseTransition(READING_TIME);
        pause.setOnFinished(event -> getChildren().remove(line));
        pause.play();
    }

    /** Stays until it is dismissed, or the next message comes. */
    public void say(String text) {
        newMessage(text);
    }

    @CanIgnoreReturnValue
    private StatusLine newMessage(String text) {
        StatusLine line = new StatusLine();
        line.show(text, "Dismiss", () -> getChildren().remove(line));
        getChildren().remove(message);
        getChildren().add(0, line);
        message = line;
        return line;
    }

    private String awaited() {
        return document.report().workers().stream()
                .flatMap(worker -> worker.job().stream())
                .filter(job -> job.lane() == Lane.LOW)
                .min(Comparator.comparingLong(JobTrace::startedNanos))
                .flatMap(JobTrace::page)
                .map(page -> ", waiting for " + nameOf(page))
                .orElse("");
    }

    private String nameOf(PageId page) {
        Pages pages = document.state().pages();
        return pages.positionOf(page).stream()
                .mapToObj(position -> "page " + pages.nameAt(position))
                .findFirst()
                .orElse("a page");
    }

    private void showStaleness() {
        if (document.activity().stale() && staleness == null) {
            if (document.editor().hasUnsavedEdits()) {
                staleness = newMessage("The file has changed on disk. Your edits are to the version before.");
            } else {
                staleness = newMessage("");
                staleness.show(
                        "The file is gone, or its new version cannot be read. This is the last good one.",
                        "Try again",
                        Action.RESUME,
                        document::resumeAll);
            }
        } else if (!document.activity().stale() && staleness != null) {
            getChildren().remove(staleness);
            staleness = null;
        }
    }

    private void showRenders() {
        Activity activity = document.activity();
        List<PageId> slow = activity.slowPages();
        if (slow.isEmpty() && activity.stopped() == 0) {
            getChildren().remove(renders);
            renders = null;
            return;
        }
        if (renders == null) {
            renders = new StatusLine();
            getChildren().add(renders);
        }
        if (slow.isEmpty()) {
            renders.show(
                    "Stopped " + Sentences.count(activity.stopped(), "render"),
                    "Resume",
                    Action.RESUME,
                    document::resumeAll);
        } else {
            String what = slow.size() == 1 ? nameOf(slow.get(0)) : Sentences.count(slow.size(), "page");
            renders.show("Rendering " + what + "…", "Stop", Action.ESCAPE, document::stop);
        }
    }
}
