package dev.riffle.app;

import dev.riffle.model.PageRanges;
import dev.riffle.model.Pages;
import dev.riffle.model.Sentences;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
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
final class Form extends GridPane {
    private final Label problem = new Label();

    Form() {
        getStyleClass().add("form");
        problem.getStyleClass().add("problem");
        problem.setWrapText(true);
    }

    /** The first control fills the spare room, and is the one that the label names. */
    void addField(String name, Control first, Node... others) {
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
    void finishWith(String verb, Runnable action) {
        Runnable submit = () -> {
            try {
                action.run();
            } catch (IllegalArgumentException refused) {
                problem.setText(Sentences.of(String.valueOf(refused.getMessage())));
            }
        };
        Button button = Card.mainButton(verb, submit);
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

    @Override
    public void requestFocus() {
        ((Label) getChildren().get(0)).getLabelFor().requestFocus();
    }

    /** Throws {@link IllegalArgumentException}, naming the field, unless it holds a whole number. A unit may follow. */
    static int number(TextField field, String name) {
        String typed = field.getText().strip();
        try {
            return Integer.parseInt(typed.replaceFirst("(?i)\\s*(dpi|px|pixels)$", ""));
        } catch (NumberFormatException notANumber) {
            throw new IllegalArgumentException("the " + name + " '" + typed + "' is not a whole number", notANumber);
        }
    }

    /** Throws {@link IllegalArgumentException} if the field is empty. A relative name lies beside the given file. */
    static Path path(TextField field, Path beside, String name) {
        String typed = field.getText().strip();
        if (typed.isEmpty()) {
            throw new IllegalArgumentException("a " + name + " is needed");
        }
        return beside.resolveSibling(
                typed.replaceFirst("^~(?=/|$)", Matcher.quoteReplacement(System.getProperty("user.home"))));
    }

    /** Where a page's number is not what is printed on it, the wrong pages are easily asked for. */
    private static String labelsOf(String typed, Pages pages) {
        try {
            List<Integer> named = PageRanges.parse(typed).positions(pages.count());
            return named.isEmpty()
                    ? ""
                    : "Counted from the first page: these are labelled " + pages.nameAt(named.get(0)) + " to "
                            + pages.nameAt(named.get(named.size() - 1)) + ".";
        } catch (IllegalArgumentException unfinished) {
            return "";
        }
    }

    /** A field for page ranges, with a button that fills in the current page. */
    Supplier<PageRanges> addPagesField(DocumentTab tab) {
        int count = tab.document().state().pages().count();
        TextField field = new TextField(count == 1 ? "1" : "1-" + count);
        field.setPromptText("Page numbers, such as 1-5, 9, 20-");
        addField(
                "Pages",
                field,
                Card.button(
                        "This page",
                        () -> field.setText(Integer.toString(
                                Pages.numberAt(tab.pageView().navigator().position())))));
        Pages pages = tab.document().state().pages();
        if (IntStream.range(0, count).anyMatch(at -> !pages.nameAt(at).equals(Integer.toString(Pages.numberAt(at))))) {
            Label labels = new Label();
            labels.getStyleClass().add("hint");
            labels.textProperty().bind(field.textProperty().map(typed -> labelsOf(typed, pages)));
            add(labels, 1, getRowCount());
        }
        return () -> {
            PageRanges ranges = field.getText().isBlank() ? PageRanges.ALL : PageRanges.parse(field.getText());
            ranges.beyond(count).ifPresent(complaint -> {
                throw new IllegalArgumentException(complaint);
            });
            return ranges;
        };
    }
}
