package dev.riffle.app.save;

import atlantafx.base.theme.Styles;
import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.geometry.Rotation;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;

/** Rotating while reading turns only the view. Whoever then saves may well mean the file, and is asked. */
final class RotationQuestion {
    private final Dialogs dialogs;

    /** For each tab, the rotation that the user chose not to save, so as not to ask again. */
    private final Map<DocumentPane, Rotation> declined = new WeakHashMap<>();

    RotationQuestion(Dialogs dialogs) {
        this.dialogs = dialogs;
    }

    boolean isToBeAsked(DocumentPane pane) {
        Rotation turn = pane.pageView().appearance().rotationProperty().get();
        return turn != Rotation.NONE && turn != declined.get(pane);
    }

    void askFirst(DocumentPane pane, Runnable save) {
        if (!isToBeAsked(pane)) {
            save.run();
            return;
        }
        pane.tab().commitTyping();
        ObjectProperty<Rotation> view = pane.pageView().appearance().rotationProperty();
        Consumer<Positions> keep = pages -> {
            pane.document().edit(new Edit.Turn(pages, view.get()));
            view.set(Rotation.NONE);
            save.run();
        };
        dialogs.ask(
                "Save the rotation?",
                "Only the view is rotated so far. Which pages should be rotated in the file?",
                dialogs.answer("None", Styles.BUTTON_OUTLINED, () -> {
                    declined.put(pane, view.get());
                    save.run();
                }),
                dialogs.answer(
                        "This page",
                        Styles.BUTTON_OUTLINED,
                        () -> keep.accept(Positions.of(pane.document().pages().clamp(pane.position())))),
                dialogs.answer(
                        "All pages",
                        Styles.ACCENT,
                        () -> keep.accept(Positions.all(pane.document().pages().count()))));
    }
}
