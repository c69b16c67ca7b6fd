package dev.riffle.app.read;

import dev.riffle.app.dialogs.FactTable;
import dev.riffle.document.Document;
import dev.riffle.engine.wire.ReadXmp;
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
        // Metadata that cannot be read adds nothing.
        document.context()
                .askAboutFile(
                        "metadata",
                        version -> new ReadXmp(),
                        xmp -> show(opened.info().with(xmp)),
                        reason -> {});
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
