package dev.riffle.view.form;

import java.util.List;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.IndexRange;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.Region;

/** Lies over the input of a comb field, and shows each of its characters in a cell. JavaFX cannot space a text field's letters. */
final class CombCells extends Region {
    static final int MOST = 500;

    private static final PseudoClass CARET = PseudoClass.getPseudoClass("caret");
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private final TextInputControl input;
    private final List<Label> cells;

    CombCells(TextInputControl input, int count) {
        this.input = input;
        getStyleClass().add("comb-cells");
        cells = Stream.generate(Label::new).limit(count).toList();
        for (Label cell : cells) {
            cell.fontProperty().bind(input.fontProperty());
            cell.setOnMousePressed(event -> {
                event.consume();
                input.positionCaret(offsetOf(cells.indexOf(cell)));
            });
        }
        getChildren().addAll(cells);
        Stream.of(input.textProperty(), input.selectionProperty(), input.caretPositionProperty())
                .forEach(part -> part.subscribe(this::follow));
        follow();
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth() / cells.size();
        for (int at = 0; at < cells.size(); at++) {
            cells.get(at).resizeRelocate(at * width, 0, width, getHeight());
        }
    }

    private void follow() {
        String text = input.getText();
        IndexRange selection = input.getSelection();
        int caret =
                Math.min(text.codePointCount(0, Math.min(input.getCaretPosition(), text.length())), cells.size() - 1);
        for (int at = 0, from = 0; at < cells.size(); at++) {
            int to = from < text.length() ? text.offsetByCodePoints(from, 1) : from;
            cells.get(at).setText(text.substring(from, to));
            cells.get(at).pseudoClassStateChanged(CARET, at == caret && selection.getLength() == 0);
            cells.get(at).pseudoClassStateChanged(SELECTED, from >= selection.getStart() && from < selection.getEnd());
            from = to;
        }
    }

    private int offsetOf(int cell) {
        String text = input.getText();
        return text.offsetByCodePoints(0, Math.min(cell, text.codePointCount(0, text.length())));
    }
}
