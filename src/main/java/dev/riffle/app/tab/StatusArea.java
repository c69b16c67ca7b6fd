package dev.riffle.app.tab;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.app.actions.Action;
import dev.riffle.async.Lane;
import dev.riffle.document.Document;
import dev.riffle.document.render.Activity;
import dev.riffle.document.render.Renderer;
import dev.riffle.document.state.Operation;
import dev.riffle.document.state.Operations;
import dev.riffle.jobs.JobTrace;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.Sentences;
import dev.riffle.view.form.FormMessages;
import dev.riffle.view.thumbnail.Overview;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.scene.layout.VBox;

/** A tab's status lines: slow or stopped renders, the progress of bulk work, and its result. Usually there are none. */
public final class StatusArea extends VBox implements FormMessages.Display {
    /** What a line is about. Each has at most one. */
    enum Subject {
        MESSAGE,
        RENDERS,
        FILTER,
        SIZES,
        STALE,
        REMARKS,
        UNSAVABLE,
        RECOVERED,
        UNRECOVERED,
        JOURNAL,
        FORM,
        SIGNATURES,
        NUMBERING,
        REDACTIONS
    }

    private static final javafx.util.Duration READING_TIME = javafx.util.Duration.seconds(6);

    private static final javafx.util.Duration LONG_READING_TIME = javafx.util.Duration.seconds(10);

    private final Document document;
    private final Map<Operation, ProgressLine> progressLines = new HashMap<>();
    private final Map<Subject, StatusLine> lines = new EnumMap<>(Subject.class);

    StatusArea(Document document) {
        this.document = document;
        getStyleClass().add("status-area");
        setPickOnBounds(false);
    }

    /** Starts to show renders and operations. Only a tab's first pane does. */
    void showWork() {
        document.on(Renderer.ActivityChanged.class, changed -> showRenders(changed.activity()));
        document.on(Operations.Changed.class, changed -> showOperations());
    }

    /** Passing news, which goes away by itself. */
    @Override
    public void mention(String text) {
        notice(Subject.MESSAGE, text).leaveAfter(READING_TIME, () -> remove(Subject.MESSAGE));
    }

    /** The user is there, and so has the chance to read. What needs no answer goes a while after that. */
    void userActed() {
        for (Subject subject : List.of(Subject.MESSAGE, Subject.REMARKS)) {
            Optional.ofNullable(lines.get(subject))
                    .ifPresent(line -> line.leaveAfter(LONG_READING_TIME, () -> remove(subject)));
        }
    }

    /** Stays until it is dismissed, the next message comes, or the user has gone on working for a while. */
    @Override
    public void say(String text) {
        notice(Subject.MESSAGE, text);
    }

    /** A message that stays, with a link to do something about it. */
    @Override
    public void offer(String text, String offer, Runnable action) {
        StatusLine line = notice(Subject.MESSAGE, text);
        line.offer(offer, () -> {
            getChildren().remove(line);
            action.run();
        });
    }

    /** Says so for as long as an overview's filter is stopped, since its pages would otherwise look like all that match. */
    void showStopsOf(Overview overview) {
        overview.checkedWhenStopped()
                .subscribe(checked -> checked.ifPresentOrElse(
                        count -> line(Subject.FILTER)
                                .warn()
                                .show(
                                        String.format(
                                                Locale.ENGLISH,
                                                "Only %,d of %s were checked. More may match.",
                                                count,
                                                Sentences.count(document.pages().count(), "page")),
                                        "Go on",
                                        overview::goOn),
                        () -> remove(Subject.FILTER)));
    }

    /** The subject's line, which is added if it has none. A message goes above the others. */
    StatusLine line(Subject subject) {
        return lines.computeIfAbsent(subject, none -> {
            StatusLine line = new StatusLine();
            getChildren().add(subject == Subject.MESSAGE ? 0 : getChildren().size(), line);
            return line;
        });
    }

    /** Replaces the subject's line by one that can be dismissed. */
    @CanIgnoreReturnValue
    StatusLine notice(Subject subject, String text) {
        remove(subject);
        line(subject).show(text, "Dismiss", () -> remove(subject));
        return line(subject);
    }

    boolean has(Subject subject) {
        return lines.containsKey(subject);
    }

    void remove(Subject subject) {
        getChildren().remove(lines.remove(subject));
    }

    /** A tab without pages shows no progress here, since its card says what is going on. */
    private void showOperations() {
        List<Operation> running = document.pages().count() == 0
                ? List.of()
                : document.operations().noticeable();
        for (Operation ended : List.copyOf(progressLines.keySet())) {
            if (!running.contains(ended)) {
                getChildren().remove(requireNonNull(progressLines.remove(ended)).node());
            }
        }
        running.forEach(operation ->
                progressLines.computeIfAbsent(operation, this::newProgressLine).refresh());
    }

    private ProgressLine newProgressLine(Operation operation) {
        ProgressLine line = new ProgressLine(operation, this::awaited);
        if (operation.kind().isPrecious()) {
            // The old message is about an earlier request, and could be taken for this one's result.
            remove(Subject.MESSAGE);
        }
        getChildren().add(0, line.node());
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
        Pages pages = document.pages();
        return pages.positionOf(page).stream()
                .mapToObj(position -> "page " + pages.captionAt(position))
                .findFirst()
                .orElse("a page");
    }

    private void showRenders(Activity activity) {
        List<PageId> slow = activity.slowPages();
        if (slow.isEmpty() && activity.stopped() == 0) {
            remove(Subject.RENDERS);
        } else if (slow.isEmpty()) {
            line(Subject.RENDERS)
                    .show(
                            "Stopped " + Sentences.count(activity.stopped(), "render"),
                            "Resume",
                            Action.RESUME,
                            document::resumeAll);
        } else {
            String what = slow.size() == 1 ? nameOf(slow.get(0)) : Sentences.count(slow.size(), "page");
            line(Subject.RENDERS).show("Rendering " + what + "…", "Stop", Action.ESCAPE, document::stop);
        }
    }
}
