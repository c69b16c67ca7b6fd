package dev.riffle.app;

import dev.riffle.app.actions.Action;
import dev.riffle.app.save.Closing;
import dev.riffle.app.tab.WindowContext;
import java.util.function.BooleanSupplier;

/** What the actions do that close, reopen and step through tabs. */
record TabActions(WindowContext window, Closing closing, TabMemory memory) {

    void defineAll() {
        BooleanSupplier severalTabs = () -> window.tabs().all().size() > 1;
        window.commands()
                .on(
                        Action.CLOSE_TAB,
                        () -> window.tabs().currentTab().isPresent(),
                        () -> window.tabs().currentTab().ifPresent(closing::close));
        window.commands()
                .on(
                        Action.CLOSE_OTHER_TABS,
                        severalTabs,
                        () -> window.tabs()
                                .currentTab()
                                .ifPresent(kept -> closing.closeAll(window.tabs().all().stream()
                                        .filter(tab -> !tab.equals(kept))
                                        .toList())));
        window.commands().on(Action.REOPEN_TAB, memory::canReopen, () -> memory.reopen(window::open));
        window.commands().on(Action.NEXT_TAB, severalTabs, () -> window.tabs().step(1));
        window.commands()
                .on(Action.PREVIOUS_TAB, severalTabs, () -> window.tabs().step(-1));
    }
}
