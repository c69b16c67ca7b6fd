package dev.riffle.control;

import dev.riffle.document.Document;
import dev.riffle.document.state.DocumentState;
import dev.riffle.model.Sentences;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.layout.VBox;

/** What a {@link PdfView} shows while it has no pages. */
final class Placeholder extends VBox {
    Placeholder(Document document) {
        getStyleClass().add("placeholder");
        DocumentState state = document.state();
        if (state instanceof DocumentState.NeedsPassword) {
            PasswordField field = new PasswordField();
            field.setAccessibleText("Password");
            field.setOnAction(event -> document.opener().unlock(field.getText()));
            Button unlock = new Button("Unlock");
            unlock.setOnAction(field.getOnAction());
            getChildren().addAll(text(document.name() + " needs a password"), field, unlock, text(problemOf(state)));
        } else if (state instanceof DocumentState.Failed) {
            getChildren().addAll(text("Could not open " + document.name()), text(problemOf(state)));
        }
    }

    static String problemOf(DocumentState state) {
        if (state instanceof DocumentState.NeedsPassword locked && locked.lastWasWrong()) {
            return "Incorrect password.";
        }
        return state instanceof DocumentState.Failed failed ? Sentences.of(failed.reason()) : "";
    }

    @Override
    public void requestFocus() {
        // A field takes keys only once it has a skin.
        applyCss();
        Optional.ofNullable(lookup(".password-field")).ifPresentOrElse(Node::requestFocus, super::requestFocus);
    }

    private static Label text(String text) {
        Label label = new Label(text);
        label.setWrapText(true);
        return label;
    }
}
