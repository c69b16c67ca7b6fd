package dev.riffle.app.print;

import dev.riffle.app.dialogs.DropDown;
import dev.riffle.app.dialogs.Form;
import dev.riffle.app.settings.Preferences;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.RangeField;
import dev.riffle.app.tab.SheetPreview;
import dev.riffle.document.Document;
import dev.riffle.document.export.FileStems;
import dev.riffle.document.print.PrintSettings;
import dev.riffle.document.print.PrintTarget;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.model.Page;
import dev.riffle.model.Paper;
import dev.riffle.model.PrintOptions;
import dev.riffle.model.Sentences;
import dev.riffle.view.flow.Appearance;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** Asks what to print and on what, and shows how it will look. It starts with what was chosen last time, but for the pages and the copies. */
final class PrintForm extends HBox {
    private static final double PREVIEW_SIDE = 320;
    private static final String TO_FILE = "PDF file";

    private final Form form = new Form();
    private final DropDown<Object> target;
    private final TextField file = new TextField();
    private final DropDown<PrintOptions.Subset> subset =
            new DropDown<>(List.of(PrintOptions.Subset.values()), PrintForm::titleOf);
    private final DropDown<Paper> paper = new DropDown<>(List.of(Paper.values()), Paper::toString);
    private final DropDown<Boolean> fit =
            new DropDown<>(List.of(true, false), fits -> fits ? "Fit to paper" : "Actual size");
    private final DropDown<PrintOptions.PerSheet> perSheet =
            new DropDown<>(List.of(PrintOptions.PerSheet.values()), PrintForm::titleOf);
    private final DropDown<PrintSettings.Sides> sides =
            new DropDown<>(List.of(PrintSettings.Sides.values()), PrintSettings.Sides::toString);
    private final DropDown<Boolean> comments =
            new DropDown<>(List.of(true, false), with -> with ? "With annotations" : "Without annotations");
    private final TextField copies = new TextField("1");
    private final Document document;
    private final RangeField pages;
    private final SheetPreview preview;

    /** The remark says why there are no printers, or is empty. */
    PrintForm(
            DocumentPane pane,
            List<PrintTarget> printers,
            String remark,
            Preferences preferences,
            BackgroundQueue background,
            Consumer<PrintSettings> onPrint) {
        document = pane.document();
        preview = new SheetPreview(new Appearance(document), PREVIEW_SIDE);
        preview.makeWayForForm();
        preview.setOverlaid(pane.overlayDrawing().isPresent());
        pages = new RangeField(form, pane);
        pane.selectedPages().filter(several -> several.count() > 1).ifPresent(pages::set);
        file.setText(document.home()
                .resolveSibling(FileStems.of(document.home()) + " printed.pdf")
                .toString());
        target = new DropDown<>(
                Stream.concat(printers.stream(), Stream.of(TO_FILE))
                        .map(Object.class::cast)
                        .toList(),
                Object::toString);
        paper.setValue(Paper.usualHere());
        Map<String, DropDown<?>> remembered = Map.of(
                "printer",
                target,
                "printSubset",
                subset,
                "printPaper",
                paper,
                "printFit",
                fit,
                "printPerSheet",
                perSheet,
                "printSides",
                sides,
                "printComments",
                comments);
        remembered.forEach((option, choice) -> preferences.get(option).ifPresent(stored -> restore(choice, stored)));
        if (document.hints().printsAtActualSize()) {
            fit.setValue(false);
        }
        if (!preferences.get("printer").equals(Optional.of(storedFormOf(target.getValue())))) {
            askForPaper(background);
        }
        target.valueProperty().subscribe(() -> askForPaper(background));
        Stream.of(
                        pages.textProperty(),
                        target.valueProperty(),
                        subset.valueProperty(),
                        paper.valueProperty(),
                        fit.valueProperty(),
                        perSheet.valueProperty(),
                        comments.valueProperty())
                .forEach(property -> property.subscribe(this::follow));

        form.addField("", subset, comments);
        form.addField("Printer", target);
        if (!remark.isEmpty()) {
            form.addHint(remark);
        }
        form.addField("File", file);
        form.addField("Paper", paper, fit);
        form.addField("Layout", perSheet);
        form.addHint(perSheet.valueProperty()
                .map(chosen -> chosen == PrintOptions.PerSheet.BOOKLET
                        ? "On both sides, turned over the short edge. Fold the stack in the middle."
                        : ""));
        form.addField("Sides", sides);
        form.addField("Copies", copies);
        form.finishWith("Print", () -> {
            PrintSettings settings = settings(
                    target.getValue() instanceof PrintTarget printer ? printer : new PrintTarget.PdfFile(chosenFile()),
                    copies.isDisable() ? 1 : Form.number(copies, "number of copies"));
            var unused = pagesOf(settings);
            remembered.forEach((option, choice) -> {
                // What the file asks for is no choice of the user's.
                if (!choice.equals(fit) || !document.hints().printsAtActualSize()) {
                    preferences.set(option, storedFormOf(choice.getValue()));
                }
            });
            onPrint.accept(settings);
        });
        getStyleClass().add("print-form");
        getChildren().addAll(preview, form);
        follow();
    }

    @Override
    public void requestFocus() {
        form.requestFocus();
    }

    private static <T> void restore(DropDown<T> choice, String stored) {
        choice.getItems().stream()
                .filter(each -> storedFormOf(each).equals(stored))
                .findAny()
                .ifPresent(choice::setValue);
    }

    private static String storedFormOf(Object choice) {
        return choice instanceof Enum<?> constant ? constant.name() : choice.toString();
    }

    private static String titleOf(PrintOptions.Subset subset) {
        return switch (subset) {
            case ALL -> "Odd and even";
            case ODD -> "Odd pages only";
            case EVEN -> "Even pages only";
        };
    }

    private static String titleOf(PrintOptions.PerSheet perSheet) {
        return perSheet == PrintOptions.PerSheet.BOOKLET
                ? "Booklet"
                : Sentences.count(perSheet.count(), "page") + " per sheet";
    }

    /** A printer is slow to name its paper, so its answer is ignored if the user has chosen one meanwhile. */
    private void askForPaper(BackgroundQueue background) {
        if (target.getValue() instanceof PrintTarget printer) {
            Paper before = paper.getValue();
            background.run(
                    printer::paper,
                    usual -> {
                        if (printer.equals(target.getValue()) && paper.getValue() == before) {
                            paper.setValue(usual);
                        }
                    },
                    reason -> {});
        }
    }

    private void follow() {
        file.setDisable(target.getValue() instanceof PrintTarget);
        copies.setDisable(!file.isDisable());
        sides.setDisable(!file.isDisable() || perSheet.getValue() == PrintOptions.PerSheet.BOOKLET);
        fit.setDisable(perSheet.getValue() != PrintOptions.PerSheet.ONE);
        try {
            PrintSettings settings = settings(new PrintTarget.PdfFile(document.home()), 1);
            preview.show(pagesOf(settings), settings.layoutFor(document.workingCopy()));
        } catch (IllegalArgumentException unfinished) {
            // The last range stays while the next is being typed.
        }
    }

    /** Throws {@link IllegalArgumentException} if there is none. */
    private List<Page> pagesOf(PrintSettings settings) {
        List<Page> chosen = settings.positions(document.pages().count()).stream()
                .map(document.pages()::get)
                .toList();
        if (chosen.isEmpty()) {
            throw new IllegalArgumentException(
                    "none of those pages is " + subset.getValue().name().toLowerCase(Locale.ROOT));
        }
        return chosen;
    }

    /** A booklet's sheets lie on their long edge, and so are turned over the short one. */
    private PrintSettings settings(PrintTarget where, int count) {
        return new PrintSettings(
                where,
                pages.ranges(),
                paper.getValue(),
                fit.getValue(),
                perSheet.getValue() == PrintOptions.PerSheet.BOOKLET
                        ? PrintSettings.Sides.TWO_SIDED_SHORT_EDGE
                        : sides.getValue(),
                count,
                new PrintOptions(subset.getValue(), perSheet.getValue(), comments.getValue()));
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
