package dev.riffle.app.compare;

import dev.riffle.app.actions.Action;
import dev.riffle.app.dialogs.PasswordPrompt;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.document.insert.Insertion;
import dev.riffle.view.compare.Comparing;
import java.nio.file.Path;

/** What the actions for a comparison do. Each applies to the tab in front. */
public record CompareActions(WindowContext window) {

    public void defineAll() {
        window.on(
                Action.COMPARE,
                pane -> window.files()
                        .choosePdfBeside(
                                "Compare with an earlier version",
                                pane.document().home())
                        .ifPresent(file -> compare(pane, file)));
        window.on(Action.END_COMPARISON, pane -> pane.document().changes().end());
        window.on(Action.NEXT_CHANGE, pane -> step(pane, 1));
        window.on(Action.PREVIOUS_CHANGE, pane -> step(pane, -1));
        toggle(Action.SIDE_BY_SIDE, Comparing.Mode.SIDE_BY_SIDE);
        toggle(Action.OVERLAY, Comparing.Mode.OVERLAY);
    }

    /** Shows both versions side by side, which ends any split, and goes to the first change. */
    public void compare(DocumentPane view, Path earlier) {
        start(view.tab().firstPane(), earlier, view.tab()::showSideBySide);
    }

    /** Compares again in a tab restored from the last run, without moving it from its place. */
    public void resume(DocumentPane pane, Path earlier, boolean overlaid) {
        start(
                pane,
                earlier,
                () -> pane.comparing()
                        .modeProperty()
                        .set(
                                overlaid
                                        ? Comparing.Mode.OVERLAY
                                        : window.tabs().beside(pane).isPresent()
                                                ? Comparing.Mode.MARKED
                                                : Comparing.Mode.SIDE_BY_SIDE));
    }

    private void start(DocumentPane pane, Path earlier, Runnable show) {
        new PasswordPrompt(window.dialogs())
                .open(
                        earlier,
                        (password, onFault) ->
                                pane.document().compareWith(Insertion.ofPdf(earlier, password), show, onFault),
                        reason -> pane.status().say("Could not open " + earlier.getFileName() + ": " + reason));
    }

    /** Defines an action that turns a mode on and off. When it is off, the document is shown alone with its changes marked. */
    private void toggle(Action action, Comparing.Mode mode) {
        window.on(action, pane -> {
            if (pane.document().changes().exists()) {
                boolean wasShown =
                        pane.comparisonMode() == mode && pane.overview().isEmpty();
                pane.showOverview(false);
                pane.comparing().modeProperty().set(wasShown ? Comparing.Mode.MARKED : mode);
            } else {
                window.commands().run(Action.COMPARE);
            }
        });
        window.check(action, pane -> pane.comparisonMode() == mode);
    }

    private static void step(DocumentPane pane, int direction) {
        if (!pane.overview()
                .map(overview -> overview.stepToChange(direction))
                .orElseGet(() -> pane.comparing().step(direction))) {
            pane.status().mention("No changes to show.");
        }
    }
}
