package dev.riffle.app.compare;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.open.FileChoosers;
import dev.riffle.app.open.PasswordPrompt;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.Tabs;
import dev.riffle.view.compare.Comparing;
import java.nio.file.Path;

/** What the actions for a comparison do. Each applies to the tab in front. */
public final class CompareActions {
    private final Commands commands;
    private final Tabs tabs;
    private final FileChoosers files;
    private final PasswordPrompt passwords;

    public CompareActions(Commands commands, Tabs tabs, FileChoosers files, PasswordPrompt passwords) {
        this.commands = commands;
        this.tabs = tabs;
        this.files = files;
        this.passwords = passwords;
    }

    public void defineAll() {
        tabs.on(
                commands,
                Action.COMPARE,
                pane -> files.choosePdfBeside(
                                "Compare with an earlier version",
                                pane.document().home())
                        .ifPresent(file -> compare(pane, file)));
        tabs.on(
                commands,
                Action.END_COMPARISON,
                pane -> pane.document().changes().end());
        tabs.on(commands, Action.NEXT_CHANGE, pane -> step(pane, 1));
        tabs.on(commands, Action.PREVIOUS_CHANGE, pane -> step(pane, -1));
        toggle(Action.SIDE_BY_SIDE, Comparing.Mode.SIDE_BY_SIDE);
        toggle(Action.OVERLAY, Comparing.Mode.OVERLAY);
    }

    /** Shows both versions side by side, which ends any split, and goes to the first change. */
    public void compare(DocumentPane view, Path earlier) {
        DocumentPane pane = view.tab().firstPane();
        Runnable show = () -> {
            tabs.unsplit(pane.tab());
            pane.comparing().modeProperty().set(Comparing.Mode.SIDE_BY_SIDE);
            pane.comparing().stepOnceCompared();
        };
        start(pane, earlier, show);
    }

    /** Compares again in a tab restored from the last run, without moving it from its place. */
    public void resume(DocumentPane pane, Path earlier) {
        start(
                pane,
                earlier,
                () -> pane.comparing()
                        .modeProperty()
                        .set(tabs.beside(pane).isPresent() ? Comparing.Mode.MARKED : Comparing.Mode.SIDE_BY_SIDE));
    }

    private void start(DocumentPane pane, Path earlier, Runnable show) {
        passwords.open(
                earlier,
                (password, onFault) -> pane.document().compareWith(earlier, password, show, onFault),
                reason -> pane.status().say("Could not open " + earlier.getFileName() + ": " + reason));
    }

    /** Defines an action that turns a mode on and off. When it is off, the document is shown alone with its changes marked. */
    private void toggle(Action action, Comparing.Mode mode) {
        tabs.on(commands, action, pane -> {
            if (pane.document().changes().exists()) {
                boolean wasShown =
                        pane.comparisonMode() == mode && pane.overview().isEmpty();
                pane.showOverview(false);
                pane.comparing().modeProperty().set(wasShown ? Comparing.Mode.MARKED : mode);
            } else {
                commands.run(Action.COMPARE);
            }
        });
        commands.check(action, tabs.whether(pane -> pane.comparisonMode() == mode));
    }

    private static void step(DocumentPane pane, int direction) {
        if (!pane.overview()
                .map(overview -> overview.stepToChange(direction))
                .orElseGet(() -> pane.comparing().step(direction))) {
            pane.status().mention("No page is marked as changed.");
        }
    }
}
