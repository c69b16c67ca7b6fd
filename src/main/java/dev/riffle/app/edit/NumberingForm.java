package dev.riffle.app.edit;

import dev.riffle.app.dialogs.DropDown;
import dev.riffle.app.dialogs.Form;
import dev.riffle.app.tab.SheetPreview;
import dev.riffle.document.Document;
import dev.riffle.document.numbering.DocumentNumbering;
import dev.riffle.model.ContentEdits;
import dev.riffle.model.IndexSheet;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import dev.riffle.model.PageStamp;
import dev.riffle.model.Sentences;
import dev.riffle.model.edit.Numbering;
import dev.riffle.view.flow.Appearance;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** Asks how the pages are to be numbered, and shows one of them as it would be. */
@SuppressWarnings("EnumOrdinal") // The choices are in the order of the constants.
final class NumberingForm extends HBox {
    private enum Kind {
        NONE,
        PAGE_NUMBERS,
        BATES
    }

    private static final double PREVIEW_SIDE = 400;
    private static final List<String> KINDS = List.of("Nothing", "Page numbers", "Bates numbers");
    private static final List<String> INDEXES =
            List.of("None", "Top-level entries", "Two levels of the outline", "Three levels of the outline");
    private static final List<Integer> SIZES = List.of(8, 9, 10, 12, 14, 18, 24, 36);
    private static final Numbering.Stamps PAGE_NUMBERS =
            new Numbering.Stamps("", 1, 1, "", PageStamp.Place.BOTTOM_RIGHT, Numbering.Stamps.USUAL_SIZE);

    private final Form form = new Form();
    private final CheckBox relabel;
    private final ChoiceBox<String> kind = new ChoiceBox<>(FXCollections.observableArrayList(KINDS));
    private final TextField prefix = new TextField();
    private final TextField suffix = new TextField();
    private final TextField first = new TextField("1");
    private final TextField digits = new TextField("1");
    private final ChoiceBox<String> place = new ChoiceBox<>();
    private final ChoiceBox<Integer> size = new ChoiceBox<>(FXCollections.observableArrayList(SIZES));
    private final StringProperty example = new SimpleStringProperty();
    private final Appearance appearance;
    private final SheetPreview preview;
    private final Document document;
    private final int count;

    private final DropDown<Integer> index = new DropDown<>(
            IntStream.rangeClosed(0, IndexSheet.MOST_LEVELS).boxed().toList(), INDEXES::get);
    private final CheckBox replace = new CheckBox("Replace existing numbers");

    /** The document's numbering must have been read. {@code withIndex} proposes an index if there is none. */
    NumberingForm(Document document, int position, boolean withIndex, Consumer<DocumentNumbering.Settings> onChosen) {
        this.document = document;
        count = document.pages().count();
        relabel = new CheckBox("Label the pages 1, 2, 3 and so on");
        appearance = new Appearance(document);
        preview = new SheetPreview(appearance, PREVIEW_SIDE);
        preview.makeWayForForm();
        replace.setSelected(true);
        preview.show(document.pages().stream().toList());
        preview.sheetProperty().set(position);
        Arrays.stream(PageStamp.Place.values())
                .map(each -> Sentences.of(each.name().toLowerCase(Locale.ROOT).replace('_', ' '))
                        .replace(".", ""))
                .forEach(place.getItems()::add);
        DocumentNumbering.Settings now = document.numbering()
                .settings()
                .orElse(new DocumentNumbering.Settings(new Numbering(true, Optional.of(PAGE_NUMBERS)), 0, true));
        show(now.numbering());
        index.setValue(Math.max(now.indexLevels(), withIndex ? 1 : 0));
        kind.valueProperty()
                .subscribe(() ->
                        digits.setText(kind() == Kind.BATES ? Integer.toString(Numbering.Stamps.BATES_DIGITS) : "1"));

        form.addField("Stamp", kind);
        form.addField("Prefix", prefix);
        form.addField("Suffix", suffix);
        form.addField("First number", first);
        form.addField("Digits", digits);
        form.addField("Position", place);
        form.addField("Size", size, new Label("pt"));
        form.addHint(example);
        form.addField("Labels", relabel);
        form.addField("Index page", index);
        if (document.numbering().hasSaved()) {
            form.addField("Old numbers", replace);
        }
        form.finishWith("Apply", () -> onChosen.accept(settings()));
        Stream.of(prefix, suffix, first, digits, place, size)
                .forEach(control ->
                        control.disableProperty().bind(kind.valueProperty().isEqualTo(KINDS.get(0))));
        Stream.<ObservableValue<?>>of(
                        kind.valueProperty(),
                        prefix.textProperty(),
                        suffix.textProperty(),
                        first.textProperty(),
                        digits.textProperty(),
                        place.valueProperty(),
                        size.valueProperty(),
                        index.valueProperty(),
                        replace.selectedProperty())
                .forEach(value -> value.subscribe(any -> follow()));
        getStyleClass().add("print-form");
        getChildren().addAll(preview, form);
    }

    @Override
    public void requestFocus() {
        form.requestFocus();
    }

    private void show(Numbering numbering) {
        Numbering.Stamps stamps = numbering.stamps().orElse(PAGE_NUMBERS);
        relabel.setSelected(numbering.relabelled());
        kind.setValue(KINDS.get(numbering.stamps().isEmpty() ? 0 : stamps.digits() > 1 ? 2 : 1));
        prefix.setText(stamps.prefix());
        suffix.setText(stamps.suffix());
        first.setText(Integer.toString(stamps.first()));
        digits.setText(Integer.toString(stamps.digits()));
        place.getSelectionModel().select(stamps.place().ordinal());
        size.setValue((int) stamps.size());
    }

    private void follow() {
        try {
            Optional<Numbering.Stamps> stamps = stamps();
            appearance.preview(stamps);
            Set<PageId> unstamped = document.numbering().losingStamps(settings()).stream()
                    .map(document.workingCopy()::idOf)
                    .collect(Collectors.toSet());
            preview.show(document.pages().stream()
                    .map(page -> unstamped.contains(page.id())
                            ? page.with(page.edits().then(PageEdits.of(ContentEdits.LOSING_STAMPS)))
                            : page)
                    .toList());
            example.set(stamps.map(known -> known.textAt(0)
                            + (index.getValue() > 0 ? " onwards, with the index" : " to " + known.textAt(count - 1)))
                    .orElse(""));
        } catch (IllegalArgumentException unfinished) {
            example.set(Sentences.of(String.valueOf(unfinished.getMessage())));
        }
    }

    private DocumentNumbering.Settings settings() {
        return new DocumentNumbering.Settings(
                new Numbering(relabel.isSelected(), stamps()), index.getValue(), replace.isSelected());
    }

    private Kind kind() {
        return Kind.values()[KINDS.indexOf(kind.getValue())];
    }

    private Optional<Numbering.Stamps> stamps() {
        return kind() == Kind.NONE
                ? Optional.empty()
                : Optional.of(new Numbering.Stamps(
                        prefix.getText(),
                        Form.number(first, "first number"),
                        Form.number(digits, "count of digits"),
                        suffix.getText(),
                        PageStamp.Place.values()[place.getSelectionModel().getSelectedIndex()],
                        size.getValue()));
    }
}
