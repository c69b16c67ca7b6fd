package dev.riffle.app.tab;

import dev.riffle.app.actions.Action;
import dev.riffle.document.state.Operation;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.ProgressBar;

/** An operation's status line, with its progress. */
final class ProgressLine {
    private static final javafx.util.Duration STALL_TIME = javafx.util.Duration.seconds(2);

    private final StatusLine line = new StatusLine();
    private final ProgressBar bar = new ProgressBar(0);
    private final PauseTransition stall = new PauseTransition(STALL_TIME);
    private final Operation operation;
    private final Supplier<String> awaited;
    private long shownDone = -1;
    private String shownDoing = "";

    /** {@code awaited} says which page is holding things up. */
    ProgressLine(Operation operation, Supplier<String> awaited) {
        this.operation = operation;
        this.awaited = awaited;
        bar.setAccessibleText(operation.kind().doing());
        show("…");
    }

    Node node() {
        return line;
    }

    void refresh() {
        operation
                .progress()
                .filter(progress ->
                        progress.done() != shownDone || !operation.doing().equals(shownDoing))
                .ifPresent(progress -> {
                    if (shownDone < 0) {
                        line.setLeft(bar);
                    }
                    shownDone = progress.done();
                    shownDoing = operation.doing();
                    bar.setProgress(progress.fraction());
                    show(": " + progress.describe());
                    // When progress stalls, the time estimate means nothing, so name the slow page instead.
                    stall.setOnFinished(event -> show(": " + progress.count() + awaited.get()));
                    stall.playFromStart();
                });
    }

    private void show(String progress) {
        line.show(operation.doing() + progress, "Stop", Action.ESCAPE, operation::stop);
    }
}
