package dev.riffle.app.help;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.CommandSearch;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.actions.KeyList;
import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.async.UiLoop;
import dev.riffle.jobs.BackgroundQueue;

/** What the actions under Help do. */
public final class HelpActions {
    /** What a dialog and its margins take of the window's width, in layout pixels. */
    private static final int FRAME = 90;

    private HelpActions() {}

    public static void defineAll(Commands commands, Dialogs dialogs, BackgroundQueue background, UiLoop ui) {
        commands.on(Action.MANUAL, () -> dialogs.show(Action.MANUAL.title, new ManualPane(background)));
        commands.on(Action.COMMANDS, () -> CommandSearch.show(commands, dialogs));
        commands.on(
                Action.ABOUT, () -> dialogs.show(Action.ABOUT.title, new AboutPane(new BackgroundQueue("about", ui))));
        commands.on(Action.KEYS, () -> {
            if (dialogs.isOpen()) {
                dialogs.close();
            } else {
                dialogs.show(Action.KEYS.title, new KeyList(dialogs.getWidth() - FRAME));
            }
        });
    }
}
