package dev.riffle.app.features;

import dev.riffle.app.dialogs.Form;
import dev.riffle.app.tab.DocumentTab;
import dev.riffle.pipeline.export.Stems;
import dev.riffle.pipeline.print.Outlet;
import dev.riffle.pipeline.print.Paper;
import dev.riffle.pipeline.print.PrintSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;

/** Asks what to print, and on what. */
final class PrintForm {
    private static final String TO_FILE = "PostScript file";

    private final Form form = new Form();
    private final ChoiceBox<Object> outlet = new ChoiceBox<>();
    private final TextField file = new TextField();
    private final ChoiceBox<Paper> paper = new ChoiceBox<>(FXCollections.observableArrayList(Paper.values()));
    private final TextField copies = new TextField("1");
    private final CheckBox fit = new CheckBox("Fit to paper");
    private final CheckBox bothSides = new CheckBox("Both sides");

    PrintForm(DocumentTab tab, List<Outlet.Printer> printers, Consumer<PrintSettings> onPrint) {
        Path beside = tab.document().home();
        outlet.getItems().addAll(printers);
        outlet.getItems().add(TO_FILE);
        outlet.setMaxWidth(Double.MAX_VALUE);
        paper.setValue(Paper.usualHere());
        outlet.valueProperty().subscribe(chosen -> {
            file.setDisable(chosen instanceof Outlet.Printer);
            if (chosen instanceof Outlet.Printer printer) {
                paper.setValue(printer.paper());
            }
        });
        outlet.getSelectionModel().selectFirst();
        file.setText(beside.resolveSibling(Stems.of(beside) + ".ps").toString());
        fit.setSelected(true);

        RangeField pages = new RangeField(form, tab);
        form.addField("Printer", outlet);
        form.addField("File", file);
        form.addField("Paper", paper, fit, bothSides);
        form.addField("Copies", copies);
        form.finishWith(
                "Print",
                () -> onPrint.accept(new PrintSettings(
                        outlet.getValue() instanceof Outlet.Printer printer
                                ? printer
                                : new Outlet.PostScriptFile(Form.path(file, beside, "file")),
                        pages.ranges(),
                        paper.getValue(),
                        fit.isSelected(),
                        bothSides.isSelected(),
                        Form.number(copies, "number of copies"))));
    }

    Node node() {
        return form;
    }
}
