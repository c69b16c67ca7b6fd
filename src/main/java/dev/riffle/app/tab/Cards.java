package dev.riffle.app.tab;

import atlantafx.base.theme.Styles;
import dev.riffle.app.actions.Action;
import dev.riffle.app.dialogs.Card;
import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.document.Document;
import dev.riffle.document.state.DocumentState;
import dev.riffle.model.Sentences;
import dev.riffle.view.Buttons;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.PasswordField;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** What a tab shows while it has no pages. */
final class Cards {
    private static final javafx.util.Duration QUIET_OPENING = javafx.util.Duration.millis(400);

    private Cards() {}

    /** The card for the document's present state. Empty once it has pages to show. */
    static Optional<Node> of(Document document, DocumentTab.Host host) {
        DocumentState state = document.state();
        if (state instanceof DocumentState.Opening) {
            return Optional.of(opening(document));
        }
        if (state instanceof DocumentState.NeedsPassword locked) {
            return Optional.of(password(document, locked, host.window().dialogs()));
        }
        if (state instanceof DocumentState.Failed failed) {
            return Optional.of(failure(
                    document,
                    failed.reason(),
                    () -> host.window().commands().run(Action.OPEN),
                    host.window().dialogs()));
        }
        return Optional.empty();
    }

    /** Most files open before anyone could read this, so it appears only after a moment. */
    private static Node opening(Document document) {
        StackPane blank = new StackPane();
        PauseTransition pause = new PauseTransition(QUIET_OPENING);
        pause.setOnFinished(event -> {
            if (blank.getParent() != null) {
                blank.getChildren()
                        .add(new Card(Feather.FILE_TEXT, "Opening " + document.name() + "…", "Press Esc to stop."));
            }
        });
        pause.play();
        return blank;
    }

    private static Card password(Document document, DocumentState.NeedsPassword locked, Dialogs dialogs) {
        PasswordField field = new PasswordField();
        field.setAccessibleText("Password");
        field.pseudoClassStateChanged(Styles.STATE_DANGER, locked.lastWasWrong());
        Runnable unlock = () -> document.opener().unlock(field.getText());
        field.setOnAction(event -> unlock.run());
        Card card = new Card(
                Feather.LOCK,
                locked.name() + " needs a password",
                locked.lastWasWrong()
                        ? "Incorrect password. Try again."
                        : locked.forRecovery()
                                ? "The unsaved changes to " + document.name()
                                        + " need the password that they were made with."
                                : "Riffle uses it to open the file, and never stores it.",
                Buttons.row(field, Buttons.primary("Unlock", unlock)));
        if (locked.forRecovery()) {
            card.getChildren()
                    .add(Buttons.row(
                            Buttons.plain("Open without changes", document.opener()::openWithoutRecovery),
                            Buttons.plain(
                                    "Discard changes…",
                                    () -> FileNotices.confirmDiscarding(document, dialogs, () -> {
                                        document.journal().discardUnrecoverable();
                                        document.opener().openWithoutRecovery();
                                    }))));
        }
        return card;
    }

    private static Card failure(Document document, String reason, Runnable openAnother, Dialogs dialogs) {
        Card card = new Card(
                Feather.ALERT_TRIANGLE,
                "Could not open " + document.name(),
                Sentences.of(reason) + (document.hasNoFile() ? "" : "\n" + document.home()),
                Buttons.row(
                        Buttons.plain("Try again", document.reloader()::reload),
                        Buttons.primary("Open another…", openAnother)));
        card.getStyleClass().add("failure");
        if (document.journal().hasUnrecoverable()) {
            card.getChildren()
                    .add(Buttons.plain(
                            "Discard changes…",
                            () -> FileNotices.confirmDiscarding(document, dialogs, () -> {
                                document.journal().discardUnrecoverable();
                                card.getChildren().remove(card.getChildren().size() - 1);
                            })));
        }
        return card;
    }
}
