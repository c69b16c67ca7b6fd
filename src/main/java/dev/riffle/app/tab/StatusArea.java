package dev.riffle.app.tab;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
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
import dev.riffle.view.Buttons;
import dev.riffle.view.form.FormMessages;
import dev.riffle.view.thumbnail.Overview;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A tab's status lines: slow or stopped renders, the progress of bulk work, and its result. Usually there are none. A notice that stays true folds away into a small button once the user has gone on working, or a second has come. */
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
        REDACTIONS;

        /** Whether it is about the state of the file, and so may last as long as its tab. */
        boolean lasts() {
            return compareTo(STALE) >= 0;
        }
    }

    private static final javafx.util.Duration READING_TIME = javafx.util.Duration.seconds(6);

    private static final javafx.util.Duration LONG_READING_TIME = javafx.util.Duration.seconds(10);

    /** From the button to the edges, in layout pixels. */
    private static final double CORNER = 10;

    private final Document document;
    private @Nullable Button folded;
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

    /** The user is there, and so has the chance to read. What needs no answer goes a while after that, and the rest folds away. */
    void userActed() {
        lines.forEach((subject, line) -> {
            if ((subject == Subject.MESSAGE && !line.isWarning()) || subject == Subject.REMARKS) {
                line.leaveAfter(LONG_READING_TIME, () -> remove(subject));
            } else if (subject.lasts() && line.isVisible()) {
                line.leaveAfter(LONG_READING_TIME, () -> {
                    line.setVisible(false);
                    showFolded();
                });
            }
        });
    }

    /** Of the lasting notices only the newest stays open, and the gravest if that is another. */
    private void foldAllBut(Subject newest) {
        Optional<StatusLine> gravest =
                lasting().filter(line -> line.isVisible() && line.isWarning()).findFirst();
        lasting().filter(line -> !gravest.equals(Optional.of(line))).forEach(line -> line.setVisible(false));
        requireNonNull(lines.get(newest)).stay();
        showFolded();
    }

    private void unfold() {
        lasting().forEach(StatusLine::stay);
        showFolded();
        userActed();
    }

    private void showFolded() {
        List<StatusLine> hidden = lasting().filter(line -> !line.isVisible()).toList();
        getChildren().remove(folded);
        if (!hidden.isEmpty()) {
            boolean warns = hidden.stream().anyMatch(StatusLine::isWarning);
            folded = Buttons.icon(
                    warns ? Feather.ALERT_TRIANGLE : Feather.INFO,
                    "Show " + Sentences.count(hidden.size(), "notice") + " about this file",
                    this::unfold);
            folded.getStyleClass().add("folded-notices");
            folded.pseudoClassStateChanged(Styles.STATE_WARNING, warns);
            folded.setManaged(false);
            getChildren().add(folded);
        }
    }

    private Stream<StatusLine> lasting() {
        return lines.keySet().stream().filter(Subject::lasts).map(lines::get);
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (folded != null) {
            folded.autosize();
            folded.relocate(CORNER, getHeight() - folded.getHeight() - CORNER);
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
                                        "Continue",
                                        overview::goOn),
                        () -> remove(Subject.FILTER)));
    }

    /** The subject's line, which is added if it has none. A message goes above the others. */
    StatusLine line(Subject subject) {
        StatusLine line = lines.computeIfAbsent(subject, none -> new StatusLine());
        if (line.getParent() == null) {
            getChildren().add(subject == Subject.MESSAGE ? 0 : getChildren().size(), line);
        }
        if (subject.lasts()) {
            foldAllBut(subject);
        }
        return line;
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
        StatusLine gone = lines.remove(subject);
        getChildren().remove(gone);
        if (gone != null && !gone.isVisible()) {
            showFolded();
        }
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

    /** Stays until it is dismissed, or the next message comes. */
    public void warn(String text) {
        notice(Subject.MESSAGE, text).warn();
    }
}
