package dev.riffle.app.read;

import dev.riffle.app.dialogs.Card;
import dev.riffle.app.dialogs.FactTable;
import dev.riffle.app.tab.DocumentTab;
import dev.riffle.document.export.Extracts;
import dev.riffle.jobs.OpenFile;
import java.io.File;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;

/** What a file says about itself, and its attachments. */
final class PropertiesPane extends ScrollPane {
    private static final int ATTACHMENT_ROWS = 5;
    private static final int ROW_HEIGHT = 28;

    private final DocumentTab tab;
    private final OpenFile opened;

    PropertiesPane(DocumentTab tab) {
        this.tab = tab;
        this.opened = tab.document().workingCopy().original();
        FactTable table = new FactTable(tab.document().name());
        Map<String, String> facts = new LinkedHashMap<>();
        if (!tab.document().isPiped()) {
            facts.put("Folder", String.valueOf(tab.document().home().getParent()));
        }
        facts.putAll(opened.info().describe(opened.pages()));
        facts.computeIfPresent(
                "Restrictions", (name, value) -> value + " (the author's wishes, which Riffle does not enforce)");
        table.show(facts);
        VBox content = new VBox(table);
        if (!opened.info().attachments().isEmpty()) {
            content.getChildren().add(attachments(opened.info().attachments()));
        }
        getStyleClass().add("properties");
        setContent(content);
        setFitToWidth(true);
    }

    private Node attachments(List<String> names) {
        ListView<String> list = new ListView<>(FXCollections.observableArrayList(names));
        list.setAccessibleText("Attachments");
        list.setFixedCellSize(ROW_HEIGHT);
        list.setPrefHeight(ROW_HEIGHT * Math.min(names.size(), ATTACHMENT_ROWS) + 4);
        list.getSelectionModel().selectFirst();
        HBox.setHgrow(list, Priority.ALWAYS);
        return new HBox(
                list, Card.button("Save…", () -> save(list.getSelectionModel().getSelectedIndex())));
    }

    private void save(int index) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Save attachment");
        chooser.setInitialFileName(opened.info().attachments().get(Math.max(0, index)));
        File file = chooser.showSaveDialog(getScene().getWindow());
        if (file != null) {
            Extracts.saveAttachment(
                    tab.document().context(),
                    opened,
                    Math.max(0, index),
                    file.toPath(),
                    () -> tab.status().mention("Saved " + file),
                    reason -> tab.status().say("Could not save " + file.getName() + ": " + reason));
        }
    }
}
