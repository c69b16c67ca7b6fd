package dev.riffle.app.help;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.CommandSearch;
import dev.riffle.app.actions.KeyList;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.jobs.BackgroundQueue;

/** What the actions under Help do. */
public record HelpActions(WindowContext window) {
    /** What a dialog and its margins take of the window's width, in layout pixels. */
    private static final int FRAME = 90;

    public void defineAll() {
        window.commands()
                .on(
                        Action.MANUAL,
                        () -> window.dialogs().show(Action.MANUAL.title, new ManualPane(window.background())));
        window.commands().on(Action.COMMANDS, () -> CommandSearch.show(window.commands(), window.dialogs()));
        window.commands()
                .on(
                        Action.ABOUT,
                        () -> window.dialogs()
                                .show(Action.ABOUT.title, new AboutPane(new BackgroundQueue("about", window.ui()))));
        window.commands().on(Action.KEYS, () -> {
            if (window.dialogs().isOpen()) {
                window.dialogs().close();
            } else {
                window.dialogs()
                        .show(Action.KEYS.title, new KeyList(window.dialogs().getWidth() - FRAME));
            }
        });
    }
}
