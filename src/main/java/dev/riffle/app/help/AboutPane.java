package dev.riffle.app.help;

import dev.riffle.app.dialogs.FactTable;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.jobs.EngineStartup;
import dev.riffle.jobs.Versions;
import dev.riffle.model.Sentences;
import java.util.LinkedHashMap;
import java.util.Map;
import javafx.scene.layout.VBox;

/** Riffle's versions, and how its engines are confined on this computer. */
public final class AboutPane extends VBox {
    public AboutPane(BackgroundQueue background) {
        FactTable table = new FactTable("A PDF viewer for long and heavy documents");
        table.show(facts(new Versions("", "", "", ""), "…"));
        getStyleClass().add("about");
        getChildren().add(table);
        background.run(
                () -> facts(Versions.read(), EngineStartup.describeConfinement()),
                table::show,
                reason -> table.show(Map.of("Unknown", Sentences.of(reason))));
    }

    private static Map<String, String> facts(Versions versions, String confinement) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Version", versions.riffle());
        facts.put("PDFium", versions.pdfium());
        facts.put("Java", versions.java());
        facts.put("JavaFX", versions.javafx());
        facts.put("Security", "PDFs are read by separate processes, which are " + confinement);
        return facts;
    }
}
