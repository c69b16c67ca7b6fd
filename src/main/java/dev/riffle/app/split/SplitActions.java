package dev.riffle.app.split;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.tab.Split;
import dev.riffle.app.tab.Tabs;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.beans.value.ObservableValue;

/** What the actions for a split view do. */
public final class SplitActions {
    private SplitActions() {}

    public static void defineAll(Commands commands, Tabs tabs) {
        ObservableValue<Optional<Split>> split = tabs.splitProperty();
        BooleanSupplier isSplit = () -> split.getValue().isPresent();
        commands.on(
                Action.SPLIT,
                () -> isSplit.getAsBoolean() || tabs.reading().getValue(),
                () -> tabs.current()
                        .ifPresent(pane -> split.getValue()
                                .ifPresentOrElse(
                                        pair -> {
                                            tabs.bringToFront(pane.tab());
                                            tabs.unsplit(pane.tab());
                                        },
                                        () -> tabs.split(pane.tab(), pane.tab())
                                                .right()
                                                .pageView()
                                                .takePlaceOf(pane.pageView()))));
        commands.check(Action.SPLIT, isSplit);
        commands.on(
                Action.OTHER_PANE,
                isSplit,
                () -> tabs.current().flatMap(tabs::beside).ifPresent(tabs.currentProperty()::set));
        commands.on(
                Action.SCROLL_TOGETHER,
                isSplit,
                () -> split.getValue()
                        .map(Split::togetherProperty)
                        .ifPresent(together -> together.set(!together.get())));
        commands.check(
                Action.SCROLL_TOGETHER,
                () -> split.getValue()
                        .filter(pair -> pair.togetherProperty().get())
                        .isPresent());
    }
}
