package dev.riffle.app.save;

import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.SheetPreview;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.document.Document;
import dev.riffle.document.save.Saver;
import dev.riffle.document.save.Shrinking;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.DocumentState;
import dev.riffle.document.state.Milestone;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.model.ByteSizes;
import dev.riffle.model.Page;
import dev.riffle.model.Pages;
import dev.riffle.model.Sentences;
import dev.riffle.model.geometry.Area;
import dev.riffle.view.Buttons;
import dev.riffle.view.flow.Appearance;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A smaller copy beside the document that it is of, for the user to look over and save. Closing the dialog discards it. */
final class ShrinkResult {
    private static final double PREVIEW_SIDE = 330;

    /** What a close-up shows of a page. */
    private static final Area CLOSE_UP = new Area(0.1, 0.15, 0.5, 0.45);

    private final WindowContext window;
    private final DocumentPane pane;
    private final Pages before;
    private final Path file;
    private final Shrinking.Report report;
    private final Document copy;
    private final SheetPreview left;
    private final SheetPreview right;
    private final CheckBox closeUp = new CheckBox("Zoom in");
    private boolean isSaving;

    /** The working copy is the one that was reduced, into a kept file which this then owns. */
    ShrinkResult(WindowContext window, DocumentPane pane, WorkingCopy reduced, Path file, Shrinking.Report report) {
        this.window = window;
        this.pane = pane;
        this.file = file;
        this.report = report;
        before = reduced.contents().pages();
        copy = Document.openUnwatched(file, window.ui());
        copy.on(DocumentEvent.StateChanged.class, changed -> {
            if (changed.state() instanceof DocumentState.NeedsPassword asked && !asked.lastWasWrong()) {
                copy.opener().unlock(reduced.passwordOfCopy());
            }
        });
        double side = Math.min(PREVIEW_SIDE, 0.35 * window.dialogs().getWidth());
        left = new SheetPreview(new Appearance(pane.document()), side);
        right = new SheetPreview(new Appearance(copy), side);
    }

    void show() {

        closeUp.selectedProperty().subscribe(any -> showPages());
        left.sheetProperty().set(before.clamp(pane.position()));
        right.sheetProperty().bindBidirectional(left.sheetProperty());
        copy.when(Milestone.OPENED, this::showPages);
        Label verdict = new Label(
                !report.fits()
                        ? Sentences.of(report.shortfall())
                        : report.after() == report.before()
                                ? "This file cannot be made smaller."
                                : "Reduced " + report.describe() + ". Pictures: "
                                        + ShrinkForm.titleOf(report.quality()).toLowerCase(Locale.ROOT) + ".");
        verdict.setWrapText(true);
        verdict.setMaxWidth(Double.MAX_VALUE);
        verdict.setPrefWidth(0);
        verdict.setMinHeight(Region.USE_PREF_SIZE);
        HBox.setHgrow(verdict, javafx.scene.layout.Priority.ALWAYS);
        Button save = Buttons.primary("Save a copy…", this::chooseTarget);
        VBox body =
                new VBox(
                        new HBox(sideOf("Before: ", report.before(), left), sideOf("After: ", report.after(), right)),
                        Buttons.row(closeUp, verdict, save)) {
                    @Override
                    public void requestFocus() {
                        save.requestFocus();
                    }
                };
        body.getStyleClass().add("shrink-result");
        window.dialogs().show("The reduced copy", body);
        body.sceneProperty().subscribe(() -> {
            if (body.getScene() == null && !isSaving) {
                copy.close();
            }
        });
    }

    private static Node sideOf(String title, long bytes, SheetPreview preview) {
        Label heading = new Label(title + ByteSizes.describe(bytes));
        heading.getStyleClass().add("heading");
        return new VBox(heading, preview);
    }

    private void showPages() {
        left.show(shown(before));
        if (copy.pages().count() == before.count()) {
            right.show(shown(copy.pages()));
        }
    }

    private List<Page> shown(Pages pages) {
        return pages.stream()
                .map(page -> closeUp.isSelected()
                        ? page.cropped(
                                page.crop().part(CLOSE_UP.turned(page.rotation().inverse())))
                        : page)
                .toList();
    }

    private void chooseTarget() {
        window.files()
                .chooseTarget("Save a reduced copy", pane.document().home(), " reduced")
                .ifPresent(this::saveAs);
    }

    private void saveAs(Path target) {
        isSaving = true;
        Path own = pane.document().file();
        window.background()
                .run(
                        () -> {
                            Saver.deliver(file, target, own);
                            return true;
                        },
                        saved -> {
                            window.dialogs().close();
                            copy.close();
                            pane.status().mention("Saved " + ByteSizes.describe(report.after()) + " to " + target);
                        },
                        reason -> {
                            window.dialogs().close();
                            pane.status()
                                    .offer(
                                            "Could not save " + target.getFileName() + ": " + reason + ".",
                                            "Choose another location…",
                                            this::chooseTarget);
                        });
    }
}
