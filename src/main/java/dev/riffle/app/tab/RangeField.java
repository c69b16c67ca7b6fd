package dev.riffle.app.tab;

import dev.riffle.app.dialogs.Form;
import dev.riffle.model.PageRanges;
import dev.riffle.model.Pages;
import dev.riffle.model.edit.Positions;
import dev.riffle.view.Buttons;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;

/** A form's field for page ranges, with buttons that fill in the current page, or all. */
public final class RangeField {
    private final TextField field = new TextField();
    private final Pages pages;

    public RangeField(Form form, DocumentPane pane) {
        pages = pane.document().pages();
        set(Positions.all(pages.count()));
        field.setPromptText("Page numbers, such as 1-5, 9, 20-");
        Runnable thisPage = () -> field.setText(number(pane.position()));
        Button all = Buttons.plain("All", () -> set(Positions.all(pages.count())));
        // With the keyboard, an empty field says the same.
        all.setFocusTraversable(false);
        form.addField("Pages", field, Buttons.plain("This page", thisPage), all);
        if (IntStream.range(0, pages.count()).anyMatch(at -> !pages.nameAt(at).equals(number(at)))) {
            form.addHint(field.textProperty().map(this::labelsOf));
        }
    }

    public void set(Positions chosen) {
        field.setText(chosen.toString());
    }

    /** Throws as {@link #ranges} does. */
    public Positions positions() {
        return Positions.of(ranges().positions(pages.count()));
    }

    public ObservableValue<String> textProperty() {
        return field.textProperty();
    }

    /** Throws {@link IllegalArgumentException}, with a message for the form, if they are not this document's. */
    public PageRanges ranges() {
        PageRanges ranges = field.getText().isBlank() ? PageRanges.ALL : PageRanges.parse(field.getText());
        ranges.beyond(pages.count()).ifPresent(complaint -> {
            throw new IllegalArgumentException(complaint);
        });
        return ranges;
    }

    /** Names the labels of the typed pages. Where labels differ from numbers, it is easy to ask for the wrong pages. */
    private String labelsOf(String typed) {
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

    private static String number(int position) {
        return Integer.toString(Pages.numberAt(position));
    }
}
