package dev.riffle.app.print;

import dev.riffle.app.dialogs.Form;
import dev.riffle.app.tab.DocumentTab;
import dev.riffle.app.tab.RangeField;
import dev.riffle.document.export.FileStems;
import dev.riffle.document.print.Paper;
import dev.riffle.document.print.PrintSettings;
import dev.riffle.document.print.PrintTarget;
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
    private final ChoiceBox<Object> target = new ChoiceBox<>();
    private final TextField file = new TextField();
    private final ChoiceBox<Paper> paper = new ChoiceBox<>(FXCollections.observableArrayList(Paper.values()));
    private final TextField copies = new TextField("1");
    private final CheckBox fit = new CheckBox("Fit to paper");
    private final CheckBox bothSides = new CheckBox("Both sides");

    PrintForm(DocumentTab tab, List<PrintTarget.Printer> printers, Consumer<PrintSettings> onPrint) {
        Path beside = tab.document().home();
        target.getItems().addAll(printers);
        target.getItems().add(TO_FILE);
        target.setMaxWidth(Double.MAX_VALUE);
        paper.setValue(Paper.usualHere());
        target.valueProperty().subscribe(chosen -> {
            file.setDisable(chosen instanceof PrintTarget.Printer);
            if (chosen instanceof PrintTarget.Printer printer) {
                paper.setValue(printer.paper());
            }
        });
        target.getSelectionModel().selectFirst();
        file.setText(beside.resolveSibling(FileStems.of(beside) + ".ps").toString());
        fit.setSelected(true);

        RangeField pages = new RangeField(form, tab);
        form.addField("Printer", target);
        form.addField("File", file);
        form.addField("Paper", paper, fit, bothSides);
        form.addField("Copies", copies);
        form.finishWith(
                "Print",
                () -> onPrint.accept(new PrintSettings(
                        target.getValue() instanceof PrintTarget.Printer printer
                                ? printer
                                : new PrintTarget.PostScriptFile(Form.path(file, beside, "file")),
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
