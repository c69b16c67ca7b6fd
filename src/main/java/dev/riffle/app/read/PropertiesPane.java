package dev.riffle.app.read;

import dev.riffle.app.dialogs.FactTable;
import dev.riffle.document.Document;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.DocumentInfo;
import java.util.LinkedHashMap;
import java.util.Map;
import javafx.scene.control.ScrollPane;

/** What a file says about itself. */
final class PropertiesPane extends ScrollPane {
    private final Document document;
    private final OpenFile opened;
    private final FactTable table;

    PropertiesPane(Document document) {
        this.document = document;
        opened = document.workingCopy().original();
        table = new FactTable(document.name());
        getStyleClass().add("properties");
        setContent(table);
        setFitToWidth(true);
        show(opened.info());
        document.facts().info(this::show);
    }

    private void show(DocumentInfo info) {
        Map<String, String> facts = new LinkedHashMap<>();
        if (!document.hasNoFile()) {
            facts.put("Folder", String.valueOf(document.home().getParent()));
        }
        facts.putAll(info.describe(opened.pages()));
        facts.computeIfPresent(
                "Restrictions", (name, value) -> value + " (the author's wishes, which Riffle does not enforce)");
        table.show(facts);
    }
}
