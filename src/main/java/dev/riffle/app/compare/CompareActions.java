package dev.riffle.app.compare;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.open.FileChoosers;
import dev.riffle.app.open.PasswordPrompt;
import dev.riffle.app.tab.DocumentTab;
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
                tab -> files.choosePdfBeside(
                                "Compare with an earlier version",
                                tab.document().home())
                        .ifPresent(file -> compare(tab, file)));
        tabs.on(commands, Action.END_COMPARISON, tab -> tab.document().changes().end());
        tabs.on(commands, Action.NEXT_CHANGE, tab -> step(tab, 1));
        tabs.on(commands, Action.PREVIOUS_CHANGE, tab -> step(tab, -1));
        toggle(Action.SIDE_BY_SIDE, Comparing.Mode.SIDE_BY_SIDE);
        toggle(Action.OVERLAY, Comparing.Mode.OVERLAY);
    }

    /** Shows both versions side by side, which ends any split, and goes to the first change. */
    public void compare(DocumentTab view, Path earlier) {
        DocumentTab tab = view.main();
        Runnable show = () -> {
            tabs.unsplit(tab);
            tab.comparing().modeProperty().set(Comparing.Mode.SIDE_BY_SIDE);
            tab.comparing().stepOnceCompared();
        };
        start(tab, earlier, show);
    }

    /** Compares again in a tab restored from the last run, without moving it from its place. */
    public void resume(DocumentTab tab, Path earlier) {
        start(
                tab,
                earlier,
                () -> tab.comparing()
                        .modeProperty()
                        .set(tabs.beside(tab).isPresent() ? Comparing.Mode.MARKED : Comparing.Mode.SIDE_BY_SIDE));
    }

    private void start(DocumentTab tab, Path earlier, Runnable show) {
        passwords.open(
                earlier,
                (password, onFault) -> tab.document().compareWith(earlier, password, show, onFault),
                reason -> tab.status().say("Could not open " + earlier.getFileName() + ": " + reason));
    }

    /** Defines an action that turns a mode on and off. When it is off, the document is shown alone with its changes marked. */
    private void toggle(Action action, Comparing.Mode mode) {
        tabs.on(commands, action, tab -> {
            if (tab.document().changes().exists()) {
                boolean wasShown =
                        tab.comparisonMode() == mode && tab.overview().isEmpty();
                tab.showOverview(false);
                tab.comparing().modeProperty().set(wasShown ? Comparing.Mode.MARKED : mode);
            } else {
                commands.run(Action.COMPARE);
            }
        });
        commands.check(action, tabs.whether(tab -> tab.comparisonMode() == mode));
    }

    private static void step(DocumentTab tab, int direction) {
        if (!tab.overview()
                .map(overview -> overview.stepToChange(direction))
                .orElseGet(() -> tab.comparing().step(direction))) {
            tab.status().mention("No page is marked as changed.");
        }
    }
}
