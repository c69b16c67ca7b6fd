package dev.riffle.app.split;

import dev.riffle.app.actions.Action;
import dev.riffle.app.tab.Split;
import dev.riffle.app.tab.WindowContext;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.beans.value.ObservableValue;

/** What the actions for a split view do. */
public record SplitActions(WindowContext window) {

    public void defineAll() {
        ObservableValue<Optional<Split>> split = window.tabs().splitProperty();
        BooleanSupplier isSplit = () -> split.getValue().isPresent();
        window.commands()
                .on(
                        Action.SPLIT,
                        () -> isSplit.getAsBoolean() || window.tabs().reading().getValue(),
                        () -> window.tabs()
                                .current()
                                .ifPresent(pane -> split.getValue()
                                        .ifPresentOrElse(
                                                pair -> {
                                                    window.tabs().bringToFront(pane.tab());
                                                    window.tabs().unsplit(pane.tab());
                                                },
                                                () -> window.tabs()
                                                        .split(pane.tab(), pane.tab())
                                                        .right()
                                                        .pageView()
                                                        .takePlaceOf(pane.pageView()))));
        window.commands().check(Action.SPLIT, isSplit);
        window.commands()
                .on(
                        Action.OTHER_PANE,
                        isSplit,
                        () -> window.tabs()
                                .current()
                                .flatMap(window.tabs()::beside)
                                .ifPresent(window.tabs().currentProperty()::set));
        window.commands()
                .on(
                        Action.SCROLL_TOGETHER,
                        isSplit,
                        () -> split.getValue()
                                .map(Split::togetherProperty)
                                .ifPresent(together -> together.set(!together.get())));
        window.commands()
                .check(
                        Action.SCROLL_TOGETHER,
                        () -> split.getValue()
                                .filter(pair -> pair.togetherProperty().get())
                                .isPresent());
    }
}
