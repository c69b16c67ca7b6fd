package dev.riffle.app.read;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dev.riffle.app.dialogs.FactTable;
import dev.riffle.app.dialogs.Form;
import dev.riffle.document.Document;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.ByteSizes;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.DocumentInfo.Tag;
import dev.riffle.model.Sentences;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.FileProperties;
import java.time.ZoneId;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** What a file says about itself. Its description can be edited, and all of its metadata removed. */
final class PropertiesPane extends HBox {
    private static final List<Tag> EDITABLE = List.of(Tag.TITLE, Tag.AUTHOR, Tag.SUBJECT, Tag.KEYWORDS);

    private final Document document;
    private final OpenFile opened;
    private final FileProperties before;
    private final Form form = new Form();
    private final Map<Tag, TextField> fields = new EnumMap<>(Tag.class);
    private final CheckBox withoutMetadata = new CheckBox("Remove all metadata");
    private final FactTable table;

    /** As the file has it. Its XMP comes a moment after the rest. */
    private DocumentInfo info;

    PropertiesPane(Document document, Runnable onEnd) {
        this.document = document;
        opened = document.workingCopy().original();
        info = opened.info();
        before = document.workingCopy().draft().properties();
        table = new FactTable(document.name());
        for (Tag tag : EDITABLE) {
            fields.put(tag, new TextField(before.applyTo(info).text(tag)));
            form.addField(tag.title(), requireNonNull(fields.get(tag)));
        }
        withoutMetadata.setSelected(before.withoutMetadata());
        withoutMetadata.selectedProperty().subscribe(() -> {
            fields.forEach((tag, field) -> field.setText(unedited(tag)));
            showFacts();
        });
        ListView<String> fonts = new ListView<>();
        fonts.getStyleClass().addAll(Styles.DENSE, "fonts");
        fonts.setPlaceholder(new Label("Loading…"));
        form.addField("Fonts", fonts);
        form.addField("", withoutMetadata);
        form.addHint("Also removes dates, software names and camera data. Annotations keep their authors.");
        form.finishWith("Apply", () -> {
            document.edit(new Edit.ChangeProperties(edited()));
            onEnd.run();
        });
        getStyleClass().add("properties");
        getChildren().addAll(form, table);
        showFacts();
        document.facts().info(this::complete);
        document.facts()
                .fonts(
                        found -> {
                            fonts.getItems().setAll(found);
                            fonts.setPlaceholder(new Label("None"));
                        },
                        reason -> fonts.setPlaceholder(new Label("They could not be listed.")));
    }

    @Override
    public void requestFocus() {
        form.requestFocus();
    }

    private void complete(DocumentInfo whole) {
        fields.forEach((tag, field) -> {
            if (!withoutMetadata.isSelected()
                    && !before.tags().containsKey(tag)
                    && field.getText().equals(info.text(tag))) {
                field.setText(whole.text(tag));
            }
        });
        info = whole;
        showFacts();
    }

    private String unedited(Tag tag) {
        return withoutMetadata.isSelected() ? "" : info.text(tag);
    }

    private FileProperties edited() {
        Map<Tag, String> tags = new HashMap<>();
        fields.forEach((tag, field) -> tags.put(tag, Sentences.oneLine(field.getText())));
        tags.entrySet().removeIf(tag -> tag.getValue().equals(unedited(tag.getKey())));
        return new FileProperties(withoutMetadata.isSelected(), tags, before.protection());
    }

    private void showFacts() {
        DocumentInfo now =
                new FileProperties(withoutMetadata.isSelected(), Map.of(), before.protection()).applyTo(info);
        Map<String, String> facts = new LinkedHashMap<>();
        if (!document.hasNoFile()) {
            facts.put("Folder", String.valueOf(document.home().getParent()));
            document.workingCopy()
                    .saved()
                    .stamp()
                    .ifPresent(stamp -> facts.put("File size", ByteSizes.describe(stamp.size())));
        }
        facts.putAll(now.describe(document.pages()));
        EDITABLE.forEach(tag -> facts.remove(tag.title()));
        Stream.of(Tag.CREATED, Tag.MODIFIED)
                .forEach(tag -> facts.replace(tag.title(), now.textForPeople(tag, ZoneId.systemDefault())));
        facts.compute(
                "Restrictions",
                (name, value) ->
                        value == null ? "none" : value + " (the author's wishes, which Riffle does not enforce)");
        facts.replaceAll((name, value) -> Sentences.start(value, 120));
        table.show(facts);
    }
}
