package dev.riffle.app;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.save.Closing;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.Tabs;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** What the actions do that close, reopen and step through tabs. */
final class TabActions {

    private TabActions() {}

    /** {@code open} opens a file's tab. */
    static void defineAll(
            Commands commands, Tabs tabs, Closing closing, TabMemory memory, Function<Path, DocumentPane> open) {
        BooleanSupplier severalTabs = () -> tabs.all().size() > 1;
        commands.on(
                Action.CLOSE_TAB,
                () -> tabs.currentTab().isPresent(),
                () -> tabs.currentTab().ifPresent(closing::close));
        commands.on(
                Action.CLOSE_OTHER_TABS,
                severalTabs,
                () -> tabs.currentTab()
                        .ifPresent(kept -> closing.closeAll(tabs.all().stream()
                                .filter(tab -> !tab.equals(kept))
                                .toList())));
        commands.on(Action.REOPEN_TAB, memory::canReopen, () -> memory.reopen(open));
        commands.on(Action.NEXT_TAB, severalTabs, () -> tabs.step(1));
        commands.on(Action.PREVIOUS_TAB, severalTabs, () -> tabs.step(-1));
    }
}
