package dev.riffle.app.mark;

import dev.riffle.app.actions.Action;
import dev.riffle.app.save.SaveActions;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.TrustQuestions;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.document.form.DocumentForm;
import dev.riffle.model.mark.PngFile;
import dev.riffle.model.mark.Ruler;
import dev.riffle.model.mark.Tool;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.stage.FileChooser;

/** What the actions for marks and forms do. Each applies to the tab in front, and a tool closes its overview first. */
public final class MarkActions {

    private final SignDialog signing;
    private final BooleanProperty barShown = new SimpleBooleanProperty();
    private final WindowContext window;

    public MarkActions(WindowContext window, SaveActions saving) {
        this.window = window;
        signing = new SignDialog(window, saving);
    }

    /**  Returns the place for the bar of tools, which is made when it is first shown. The bar for measuring takes that place while it is there. */
    public Node defineAll(BooleanExpression measuring) {
        ObservableValue<Tool> inUse = window.tabs()
                .currentProperty()
                .flatMap(pane -> pane.markup().toolProperty())
                .orElse(Tool.SELECT);
        inUse.subscribe(tool -> barShown.set(barShown.get() || !tool.equals(Tool.SELECT)));
        onPages(Action.MARK_UP, pane -> {
            barShown.set(measuring.get() || !barShown.get());
            pane.markup().escape();
        });
        window.commands().check(Action.MARK_UP, () -> barShown.get() && !measuring.get());
        for (Tool tool : Tool.all()) {
            onPages(Action.binding(tool), pane -> use(tool, pane));
            window.check(
                    Action.binding(tool),
                    pane -> inUse.getValue().equals(tool)
                            && (!tool.equals(Tool.SELECT)
                                    || pane.pageView().tools().isPutAway()));
        }
        window.on(Action.HIGHLIGHT_HITS, MarkActions::highlightHits);
        window.on(
                Action.EXPORT_COMMENTS,
                pane -> window.files()
                        .chooseOtherTarget(
                                "Export annotations",
                                pane.document().home(),
                                " annotations.md",
                                new FileChooser.ExtensionFilter("Markdown", "*.md"))
                        .ifPresent(target -> new CommentExport(pane, target, window.background()).start()));

        defineForm();
        onPages(
                Action.SIGN_DIGITALLY,
                pane -> signing.showCertificate(pane, picture -> pane.markup().use(Tool.named("SIGN"), picture)));
        window.commands().on(Action.TRUST, new TrustQuestions(window)::askForAuthority);
        StackPane place = new StackPane();
        ObservableValue<Boolean> onPages = window.tabs()
                .currentProperty()
                .flatMap(DocumentPane::inOverviewProperty)
                .map(overview -> !overview)
                .orElse(false);
        place.visibleProperty()
                .bind(barShown.and(measuring.not())
                        .flatMap(shown -> shown ? onPages : null)
                        .orElse(false));
        place.managedProperty().bind(place.visibleProperty());
        place.visibleProperty().subscribe(visible -> {
            if (visible && place.getChildren().isEmpty()) {
                place.getChildren()
                        .add(new MarkBar(
                                window.commands(),
                                window.options().markStyles,
                                inUse,
                                window.tabs()
                                        .currentProperty()
                                        .flatMap(pane -> pane.tab()
                                                .pagesProperty()
                                                .flatMap(pages -> pane.positionProperty()
                                                        .map(at -> pages.count() == 0
                                                                ? null
                                                                : new Ruler(pages.get(pages.clamp(at.intValue()))
                                                                                .sizeInFile())
                                                                        .timesLarger())))
                                        .orElse(1.0)));
            }
        });
        return place;
    }

    /** Asks for a signature, and puts it into a form's signature field. */
    public void sign(DocumentPane pane, DocumentForm.Slot slot) {
        signing.show(pane, Optional.of(slot), picture -> pane.markup().sign(picture, slot.page(), slot.widget()));
    }

    private void use(Tool tool, DocumentPane pane) {
        Consumer<PngFile> withPicture = picture -> pane.markup().use(tool, picture);
        switch (tool.gesture()) {
            case SIGNATURE -> signing.show(pane, Optional.empty(), withPicture);
            case PICTURE -> window.files().choosePicture().ifPresent(file -> readPicture(pane, file, withPicture));
            default -> pane.markup().use(tool);
        }
    }

    private void readPicture(DocumentPane pane, Path file, Consumer<PngFile> onRead) {
        Consumer<String> refuse =
                reason -> pane.status().say("Could not use " + file.getFileName() + ": " + reason + ".");
        pane.document()
                .readPicture(
                        file,
                        pixels -> window.background().run(() -> SignaturePictures.pngOf(pixels), onRead, refuse),
                        refuse);
    }

    private void defineForm() {
        Predicate<DocumentPane> hasForm =
                pane -> pane.filler().hasFieldsProperty().get();
        // Tab is the form's only while the pages have the keyboard.
        Predicate<DocumentPane> inForm = hasForm.and(pane -> pane.pageView().isFocused());
        window.onlyIf(Action.NEXT_FIELD, inForm, pane -> pane.filler().step(1));
        window.onlyIf(Action.PREVIOUS_FIELD, inForm, pane -> pane.filler().step(-1));
        BooleanProperty scripts = window.options().formScripts;
        window.commands().on(Action.FORM_SCRIPTS, () -> scripts.set(!scripts.get()));
        scripts.subscribe((before, now) -> {
            if (scripts.get()) {
                window.tabs().all().forEach(tab -> tab.document().form().calculateAgain());
            }
            window.tabs().current().ifPresent(pane -> {
                pane.pageView().requestLayout();
                pane.status()
                        .mention(
                                scripts.get()
                                        ? "Form scripts are on."
                                        : "Form scripts are off. Totals will not be calculated.");
            });
        });
        window.commands().check(Action.FORM_SCRIPTS, scripts::get);
        window.onlyIf(Action.RESET_FORM, hasForm, pane -> {
            pane.filler().reset();
            pane.status().mention("The form has been reset. " + Action.UNDO.keyOrName() + " restores the values.");
        });
    }

    private static void highlightHits(DocumentPane pane) {
        if (pane.document().search().results().query().isEmpty()) {
            pane.findBar().open();
            pane.status().mention("Search for the text to highlight first.");
        } else {
            pane.markup().highlightHits();
        }
    }

    private void onPages(Action action, Consumer<DocumentPane> run) {
        window.on(action, pane -> {
            pane.showOverview(false);
            run.accept(pane);
        });
    }
}
