package dev.riffle.app.dialogs;

import dev.riffle.model.ByteSizes;
import dev.riffle.model.Sentences;
import dev.riffle.view.Buttons;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A dialog's labelled fields, a line for what is wrong with them, and a button that Enter presses too. */
public final class Form extends GridPane {
    private final Label problem = new Label();
    private Optional<Node> focused = Optional.empty();

    public Form() {
        getStyleClass().add("form");
        problem.getStyleClass().add("problem");
        problem.setWrapText(true);
    }

    /** The first control fills the spare room, and is the one that the label names. */
    public void addField(String name, Control first, Node... others) {
        Label label = new Label(name);
        label.setLabelFor(first);
        label.setMinWidth(USE_PREF_SIZE);
        HBox row = new HBox(first);
        row.getChildren().addAll(others);
        HBox.setHgrow(first, Priority.ALWAYS);
        setHgrow(row, Priority.ALWAYS);
        addRow(getRowCount(), label, row);
    }

    /** Ends the form. The action may refuse by throwing {@link IllegalArgumentException}, whose message is shown. */
    public void finishWith(String verb, Runnable action) {
        Runnable submit = () -> {
            try {
                action.run();
            } catch (IllegalArgumentException refused) {
                refuse(String.valueOf(refused.getMessage()));
            }
        };
        Button button = Buttons.primary(verb, submit);
        button.setMinWidth(USE_PREF_SIZE);
        problem.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(problem, Priority.ALWAYS);
        add(new HBox(problem, button), 0, getRowCount(), 2, 1);
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && !(event.getTarget() instanceof Button)) {
                event.consume();
                submit.run();
            }
        });
    }

    /** Shows what is wrong, which is a clause. */
    public void refuse(String reason) {
        problem.setText(Sentences.of(reason));
    }

    /** In place of its first field. */
    public void focusFirst(Node control) {
        focused = Optional.of(control);
    }

    @Override
    public void requestFocus() {
        focused.orElse(((Label) getChildren().get(0)).getLabelFor()).requestFocus();
    }

    /** Throws {@link IllegalArgumentException}, naming the field, unless it holds a whole number. A unit may follow. */
    public static int number(TextField field, String name) {
        String typed = field.getText().strip();
        try {
            return Integer.parseInt(typed.replaceFirst("(?i)\\s*(dpi|px|pixels|pages?)$", ""));
        } catch (NumberFormatException notANumber) {
            throw new IllegalArgumentException("the " + name + " '" + typed + "' is not a whole number", notANumber);
        }
    }

    /** Throws {@link IllegalArgumentException} unless it holds the size of a file. A number alone is megabytes. */
    public static long bytes(TextField field) {
        return ByteSizes.parse(field.getText().strip().replaceFirst("\\d$", "$0 MB"));
    }

    /** Throws {@link IllegalArgumentException} if the field is empty. A relative name lies beside the given file. */
    public static Path path(TextField field, Path beside, String name) {
        String typed = field.getText().strip();
        if (typed.isEmpty()) {
            throw new IllegalArgumentException("a " + name + " is needed");
        }
        return beside.resolveSibling(
                typed.replaceFirst("^~(?=/|$)", Matcher.quoteReplacement(System.getProperty("user.home"))));
    }

    /** A quiet remark under the last field. */
    public void addHint(String text) {
        addHint(new SimpleStringProperty(text));
    }

    /** A remark under the last field that changes, such as with what is typed. */
    public void addHint(ObservableValue<String> text) {
        Label hint = new Label();
        hint.getStyleClass().add("hint");
        hint.setWrapText(true);
        hint.textProperty().bind(text);
        add(hint, 1, getRowCount());
    }
}
