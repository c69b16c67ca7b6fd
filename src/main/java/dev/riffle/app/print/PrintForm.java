package dev.riffle.app.print;

import dev.riffle.app.dialogs.Form;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.RangeField;
import dev.riffle.app.tab.SheetPreview;
import dev.riffle.document.Document;
import dev.riffle.document.export.FileStems;
import dev.riffle.document.print.Paper;
import dev.riffle.document.print.PrintSettings;
import dev.riffle.document.print.PrintTarget;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.model.Look;
import dev.riffle.model.PrintLayout;
import dev.riffle.view.flow.Appearance;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** Asks what to print and on what, and shows how it will look. */
final class PrintForm extends HBox {
    private static final double PREVIEW_SIDE = 320;
    private static final String TO_FILE = "PDF file";
    private static final String FIT = "Fit to paper";
    private static final String ACTUAL = "Actual size";

    private final Form form = new Form();
    private final ChoiceBox<Object> target = new ChoiceBox<>();
    private final TextField file = new TextField();
    private final ChoiceBox<Paper> paper = new ChoiceBox<>(FXCollections.observableArrayList(Paper.values()));
    private final ChoiceBox<String> size = new ChoiceBox<>(FXCollections.observableArrayList(FIT, ACTUAL));
    private final ChoiceBox<PrintSettings.Sides> sides =
            new ChoiceBox<>(FXCollections.observableArrayList(PrintSettings.Sides.values()));
    private final TextField copies = new TextField("1");
    private final Document document;
    private final RangeField pages;
    private final SheetPreview preview;

    /** The remark says why there are no printers, or is empty. */
    PrintForm(
            DocumentPane pane,
            List<PrintTarget> printers,
            String remark,
            BackgroundQueue background,
            Consumer<PrintSettings> onPrint) {
        document = pane.document();
        preview = new SheetPreview(new Appearance(document), Look.PRINT, PREVIEW_SIDE);
        pages = new RangeField(form, pane);
        file.setText(document.home()
                .resolveSibling(FileStems.of(document.home()) + " printed.pdf")
                .toString());
        paper.setValue(Paper.usualHere());
        size.setValue(document.hints().printsAtActualSize() ? ACTUAL : FIT);
        sides.setValue(PrintSettings.Sides.ONE_SIDED);
        target.getItems().addAll(printers);
        target.getItems().add(TO_FILE);
        target.getSelectionModel().selectFirst();
        target.valueProperty().subscribe(chosen -> choose(chosen, background));
        List.of(target, paper, size, sides).forEach(choice -> choice.setMaxWidth(Double.MAX_VALUE));
        List.of(pages.textProperty(), paper.valueProperty(), size.valueProperty())
                .forEach(property -> property.subscribe(this::showPreview));

        form.addField("Printer", target);
        if (!remark.isEmpty()) {
            form.addHint(remark);
        }
        form.addField("File", file);
        form.addField("Paper", paper);
        form.addField("Size", size);
        form.addField("Sides", sides);
        form.addField("Copies", copies);
        form.finishWith("Print", () -> onPrint.accept(settings()));
        getStyleClass().add("print-form");
        getChildren().addAll(preview, form);
        showPreview();
    }

    @Override
    public void requestFocus() {
        form.requestFocus();
    }

    /** A printer is slow to name its paper, so its answer is ignored if the user has chosen one meanwhile. */
    private void choose(Object chosen, BackgroundQueue background) {
        file.setDisable(chosen instanceof PrintTarget);
        sides.setDisable(!file.isDisable());
        copies.setDisable(!file.isDisable());
        if (chosen instanceof PrintTarget printer) {
            Paper before = paper.getValue();
            background.run(
                    printer::paper,
                    usual -> {
                        if (chosen.equals(target.getValue()) && paper.getValue() == before) {
                            paper.setValue(usual);
                        }
                    },
                    reason -> {});
        }
    }

    private void showPreview() {
        try {
            preview.show(
                    pages.positions().stream().mapToObj(document.pages()::get).toList(),
                    Optional.of(new PrintLayout(
                            paper.getValue().size(), size.getValue().equals(FIT))));
        } catch (IllegalArgumentException unfinished) {
            // The last range stays while the next is being typed.
        }
    }

    private PrintSettings settings() {
        return new PrintSettings(
                target.getValue() instanceof PrintTarget printer ? printer : new PrintTarget.PdfFile(chosenFile()),
                pages.ranges(),
                paper.getValue(),
                size.getValue().equals(FIT),
                sides.getValue(),
                copies.isDisable() ? 1 : Form.number(copies, "number of copies"));
    }

    private Path chosenFile() {
        Path typed = Form.path(file, document.home(), "file").normalize();
        Path chosen = typed.toString().toLowerCase(Locale.ROOT).endsWith(".pdf") ? typed : Path.of(typed + ".pdf");
        if (chosen.equals(document.home())) {
            throw new IllegalArgumentException("that file is the document itself");
        }
        return chosen;
    }
}
