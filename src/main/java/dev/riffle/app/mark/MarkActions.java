package dev.riffle.app.mark;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.app.dialogs.Form;
import dev.riffle.app.open.FileChoosers;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.Tabs;
import dev.riffle.document.marks.DocumentForm;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.model.mark.PngFile;
import dev.riffle.model.mark.Tool;
import dev.riffle.view.mark.MarkStyles;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import javafx.stage.FileChooser;

/** What the actions for marks and forms do. Each applies to the tab in front, and a tool closes its overview first. */
public final class MarkActions {
    private final Commands commands;
    private final Tabs tabs;
    private final Dialogs dialogs;
    private final FileChoosers files;
    private final BackgroundQueue background;
    private final MarkStyles styles;
    private final Supplier<Path> dataFolder;
    private final BooleanProperty barShown = new SimpleBooleanProperty();

    /** {@code dataFolder} is called only in the background. */
    public MarkActions(
            Commands commands,
            Tabs tabs,
            Dialogs dialogs,
            FileChoosers files,
            BackgroundQueue background,
            MarkStyles styles,
            Supplier<Path> dataFolder) {
        this.commands = commands;
        this.tabs = tabs;
        this.dialogs = dialogs;
        this.files = files;
        this.background = background;
        this.styles = styles;
        this.dataFolder = dataFolder;
    }

    /**  Returns the place for the bar of tools, which is made when it is first shown. */
    public Node defineAll() {
        ObservableValue<Tool> inUse = tabs.currentProperty()
                .flatMap(pane -> pane.markup().toolProperty())
                .orElse(Tool.SELECT);
        inUse.subscribe(tool -> barShown.set(barShown.get() || !tool.equals(Tool.SELECT)));
        onPages(Action.MARK_UP, pane -> {
            pane.markup().escape();
            barShown.set(!barShown.get());
        });
        commands.check(Action.MARK_UP, barShown::get);
        for (Tool tool : Tool.all()) {
            onPages(Action.binding(tool), pane -> use(tool, pane));
            commands.check(
                    Action.binding(tool),
                    tabs.whether(pane -> inUse.getValue().equals(tool)
                            && (!tool.equals(Tool.SELECT)
                                    || pane.pageView().tools().isPutAway())));
        }
        tabs.on(commands, Action.HIGHLIGHT_HITS, MarkActions::highlightHits);
        tabs.on(
                commands,
                Action.EXPORT_COMMENTS,
                pane -> files.chooseOtherTarget(
                                "Export comments",
                                pane.document().home(),
                                " comments.md",
                                new FileChooser.ExtensionFilter("Markdown", "*.md"))
                        .ifPresent(target -> new CommentExport(pane, target, background).start()));
        commands.on(Action.AUTHOR, this::askForAuthor);
        defineForm();
        StackPane place = new StackPane();
        ObservableValue<Boolean> onPages = tabs.currentProperty()
                .flatMap(DocumentPane::inOverviewProperty)
                .map(overview -> !overview)
                .orElse(false);
        place.visibleProperty()
                .bind(barShown.flatMap(shown -> shown ? onPages : null).orElse(false));
        place.managedProperty().bind(place.visibleProperty());
        place.visibleProperty().subscribe(visible -> {
            if (visible && place.getChildren().isEmpty()) {
                place.getChildren().add(new MarkBar(commands, styles, inUse));
            }
        });
        return place;
    }

    /** Asks for a signature, and puts it into a form's signature field. */
    public void sign(DocumentPane pane, DocumentForm.Slot slot) {
        askForSignature(pane, picture -> pane.markup().sign(picture, slot.page(), slot.widget()));
    }

    private void use(Tool tool, DocumentPane pane) {
        Consumer<PngFile> withPicture = picture -> pane.markup().use(tool, picture);
        switch (tool.gesture()) {
            case SIGNATURE -> askForSignature(pane, withPicture);
            case PICTURE -> files.choosePicture().ifPresent(file -> readPicture(pane, file, withPicture));
            default -> pane.markup().use(tool);
        }
    }

    private void readPicture(DocumentPane pane, Path file, Consumer<PngFile> onRead) {
        Consumer<String> refuse =
                reason -> pane.status().say("Could not use " + file.getFileName() + ": " + reason + ".");
        pane.document()
                .readPicture(
                        file, pixels -> background.run(() -> SignaturePictures.pngOf(pixels), onRead, refuse), refuse);
    }

    private void defineForm() {
        BooleanSupplier hasForm = tabs.whether(pane -> pane.document().state().isReady()
                && pane.filler().hasFieldsProperty().get());
        // Tab is the form's only while the pages have the keyboard.
        BooleanSupplier inForm = tabs.whether(pane -> pane.pageView().isFocused() && hasForm.getAsBoolean());
        commands.on(
                Action.NEXT_FIELD,
                inForm,
                () -> tabs.current().ifPresent(pane -> pane.filler().step(1)));
        commands.on(
                Action.PREVIOUS_FIELD,
                inForm,
                () -> tabs.current().ifPresent(pane -> pane.filler().step(-1)));
        commands.on(
                Action.RESET_FORM,
                hasForm,
                () -> tabs.current().ifPresent(pane -> {
                    pane.filler().reset();
                    pane.status()
                            .mention("The form has been reset. " + Action.UNDO.keyText() + " brings the values back.");
                }));
    }

    private static void highlightHits(DocumentPane pane) {
        if (pane.document().search().results().query().isEmpty()) {
            pane.findBar().open();
            pane.status().mention("First search for the words to highlight.");
        } else {
            pane.markup().highlightHits();
        }
    }

    private void askForSignature(DocumentPane pane, Consumer<PngFile> use) {
        dialogs.show(
                "Sign",
                new SignatureForm(
                        pane.document(),
                        new KeptSignatures(dataFolder),
                        background,
                        files::choosePicture,
                        pane.status()::say,
                        picture -> {
                            dialogs.close();
                            use.accept(picture);
                        }));
    }

    private void askForAuthor() {
        TextField name = new TextField(styles.author());
        Form form = new Form();
        form.addField("Name", name);
        form.addHint("It is saved with the marks that you make from now on. It may be left empty.");
        form.finishWith("Use this name", () -> {
            styles.setAuthor(name.getText());
            dialogs.close();
        });
        dialogs.show("Your name on marks", form);
    }

    private void onPages(Action action, Consumer<DocumentPane> run) {
        tabs.on(commands, action, pane -> {
            pane.showOverview(false);
            run.accept(pane);
        });
    }
}
