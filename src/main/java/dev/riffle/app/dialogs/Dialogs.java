package dev.riffle.app.dialogs;

import atlantafx.base.theme.Styles;
import dev.riffle.view.Buttons;
import javafx.application.Platform;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Shows one dialog at a time over a window's content. A dialog is a state of the window: nobody waits for it. */
public final class Dialogs extends StackPane {

    private final Runnable onClosed;
    private Node body = this;
    private Runnable onUnanswered = () -> {};

    public Dialogs(Node content, Runnable onClosed) {
        super(content);
        this.onClosed = onClosed;
        // Tab must not carry the keyboard to what lies beneath.
        content.focusWithinProperty().subscribe(within -> {
            if (within && isOpen()) {
                Platform.runLater(() -> body.requestFocus());
            }
        });
    }

    public boolean isOpen() {
        return getChildren().size() > 1;
    }

    public void show(String title, Node body) {
        giveUpQuestion();
        this.body = body;
        Label heading = new Label(title);
        heading.getStyleClass().add("title");
        heading.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(heading, Priority.ALWAYS);
        Button close = Buttons.icon(Feather.X, "Close", this::close);

        VBox dialog = new VBox(new HBox(heading, close), body);
        dialog.getStyleClass().add("dialog");
        dialog.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        dialog.setMinSize(0, 0);
        dialog.setAccessibleRole(AccessibleRole.DIALOG);
        dialog.setAccessibleText(title);
        StackPane backdrop = new StackPane(dialog);
        backdrop.getStyleClass().add("backdrop");
        backdrop.setOnMousePressed(event -> {
            if (backdrop.equals(event.getTarget())) {
                close();
            }
        });

        getChildren().remove(1, getChildren().size());
        getChildren().add(backdrop);
        // A field selects its text on getting the focus only once it has a skin.
        backdrop.applyCss();
        body.requestFocus();
    }

    /** Asks before running an action that loses something. Enter and Esc both say no. */
    public void confirm(String question, String detail, String verb, Runnable action) {
        ask(question, detail, answer(verb, Styles.DANGER, action));
    }

    /** For a question that something is waiting on. {@code otherwise} runs if the dialog closes without a yes. */
    public void confirm(String question, String detail, String verb, Runnable action, Runnable otherwise) {
        confirm(question, detail, verb, action);
        onUnanswered = otherwise;
    }

    public Button answer(String verb, String styleClass, Runnable action) {
        Button button = Buttons.plain(verb, () -> {
            onUnanswered = () -> {};
            close();
            action.run();
        });
        button.getStyleClass().add(styleClass);
        return button;
    }

    /** A question with the given answers, and Cancel. */
    public void ask(String question, String detail, Button... answers) {
        Label text = new Label(detail);
        text.setWrapText(true);
        Button cancel = Buttons.plain("Cancel", this::close);
        HBox buttons = Buttons.row(cancel);
        buttons.getChildren().addAll(answers);
        VBox message = new VBox(text, buttons) {
            @Override
            public void requestFocus() {
                cancel.requestFocus();
            }
        };
        message.getStyleClass().add("question");
        show(question, message);
    }

    public void close() {
        if (isOpen()) {
            getChildren().remove(1);
            onClosed.run();
            giveUpQuestion();
        }
    }

    private void giveUpQuestion() {
        Runnable waiting = onUnanswered;
        onUnanswered = () -> {};
        waiting.run();
    }
}
