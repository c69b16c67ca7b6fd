package dev.riffle.app;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.UiLoop;
import dev.riffle.model.Zoom;
import dev.riffle.pipeline.DocumentState;
import dev.riffle.pipeline.OpenDocument;
import dev.riffle.view.PageView;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** A window of tabs, and what each action does in it. */
final class ViewerWindow {
    private static final PseudoClass DROP_TARGET = PseudoClass.getPseudoClass("drop-target");

    private final Stage stage;
    private final UiLoop ui;
    private final Tabs tabs = new Tabs();
    private final Commands commands = new Commands();
    private final ViewOptions options = new ViewOptions();
    private final BorderPane frame = new BorderPane();
    private final Dialogs dialogs = new Dialogs(frame, this::focusTab);
    private final ObservableValue<Boolean> reading = tabs.currentProperty()
            .flatMap(DocumentTab::stateProperty)
            .map(state -> state.pages().count() > 0)
            .orElse(false);

    ViewerWindow(Stage stage, UiLoop ui) {
        this.stage = stage;
        this.ui = ui;
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Scene scene =
                new Scene(dialogs, Math.min(1180, screen.getWidth() * 0.9), Math.min(1200, screen.getHeight() * 0.9));
        Theme theme = new Theme(scene);
        commands.on(Action.THEME, theme::toggle);
        defineWindowActions();
        defineReadingActions();

        Toolbar toolbar = new Toolbar(commands, tabs, reading);
        commands.on(Action.GO_TO_PAGE, reading, toolbar::editPage);
        frame.getStyleClass().add("frame");
        frame.setTop(new VBox(toolbar, new TabBar(tabs)));
        tabs.currentProperty().subscribe(this::bringToFront);

        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            // Focus traversal would take Ctrl+Tab before it got to the scene.
            if (event.getCode() == KeyCode.TAB && !dialogs.isOpen()) {
                commands.handle(event);
            }
        });
        scene.setOnKeyPressed(event -> {
            if (!dialogs.isOpen()
                    || Action.of(event)
                            .filter(Set.of(Action.ESCAPE, Action.KEYS, Action.QUIT)::contains)
                            .isPresent()) {
                commands.handle(event);
            }
        });
        acceptDrops(scene);
        stage.setScene(scene);
        stage.setMinWidth(640);
        stage.setMinHeight(360);
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
    }

    Tabs tabs() {
        return tabs;
    }

    /** Shows a document that is already opening. */
    @CanIgnoreReturnValue
    DocumentTab add(OpenDocument document) {
        DocumentTab tab = new DocumentTab(document, options, this::chooseFiles);
        tabs.add(tab);
        return tab;
    }

    /** Opens a file in a new tab, or shows the tab that has it. It takes the place of a tab that failed to open. */
    void open(Path file) {
        tabs.current()
                .filter(tab -> tab.document().state() instanceof DocumentState.Failed)
                .ifPresent(tabs::close);
        tabs.showing(file).ifPresentOrElse(tabs.currentProperty()::set, () -> add(OpenDocument.open(file, ui)));
    }

    private void defineWindowActions() {
        ObservableValue<Boolean> anyTab = tabs.currentProperty().isNotNull();
        ObservableValue<Boolean> severalTabs = Bindings.size(tabs.all()).greaterThan(1);
        commands.on(Action.OPEN, this::chooseFiles);
        commands.on(Action.CLOSE_TAB, anyTab, () -> tabs.current().ifPresent(tabs::close));
        commands.on(Action.NEXT_TAB, severalTabs, () -> tabs.step(1));
        commands.on(Action.PREVIOUS_TAB, severalTabs, () -> tabs.step(-1));
        commands.on(Action.QUIT, stage::close);
        commands.on(Action.FULL_SCREEN, () -> stage.setFullScreen(!stage.isFullScreen()));
        commands.on(Action.ESCAPE, this::escape);
        commands.on(Action.PIPELINE, () -> frame.setRight(frame.getRight() == null ? new PipelinePanel(tabs) : null));
        commands.on(Action.KEYS, () -> {
            if (dialogs.isOpen()) {
                dialogs.close();
            } else {
                dialogs.show(Action.KEYS.title, new KeyList());
            }
        });
    }

    private void defineReadingActions() {
        onPages(Action.NEXT_PAGE, view -> view.goTo(view.getPosition() + 1));
        onPages(Action.PREVIOUS_PAGE, view -> view.goTo(view.getPosition() - 1));
        onPages(Action.FIRST_PAGE, view -> view.goTo(0));
        onPages(Action.LAST_PAGE, view -> view.goTo(Integer.MAX_VALUE));
        onPages(Action.ZOOM_IN, PageView::zoomIn);
        onPages(Action.ZOOM_OUT, PageView::zoomOut);
        onPages(Action.FIT_PAGE, view -> view.setZoom(Zoom.Fit.PAGE));
        onPages(Action.FIT_WIDTH, view -> view.setZoom(Zoom.Fit.WIDTH));
        onPages(Action.ACTUAL_SIZE, view -> view.setZoom(new Zoom.Fixed(1)));
        onPages(Action.SIDEBAR, view -> {
            options.sidebarShown.set(!options.sidebarShown.get());
            view.requestFocus();
        });
        Exporter exporter = new Exporter(dialogs);
        commands.on(Action.EXPORT, reading, () -> tabs.current().ifPresent(exporter::ask));
        commands.on(
                Action.RESUME,
                reading,
                () -> tabs.current().ifPresent(tab -> tab.document().resumeAll()));
    }

    private void onPages(Action action, Consumer<PageView> run) {
        commands.on(
                action, reading, () -> tabs.current().map(DocumentTab::pageView).ifPresent(run));
    }

    /** One thing a press, the first that applies. A menu or the page field has taken the key before it gets here. */
    private void escape() {
        DocumentTab tab = tabs.currentProperty().get();
        DocumentState state = tab == null ? null : tab.document().state();
        if (dialogs.isOpen()) {
            dialogs.close();
        } else if (tab != null && state instanceof DocumentState.NeedsPassword) {
            tabs.close(tab);
        } else if (tab != null && tab.isWorking()) {
            tab.stop();
        } else {
            stage.setFullScreen(false);
        }
    }

    private void bringToFront(@Nullable DocumentTab tab) {
        frame.setCenter(tab == null ? Cards.invitation(this::chooseFiles) : tab.node());
        stage.setTitle(tab == null ? "Riffle" : tab.document().name() + " — Riffle");
        focusTab();
    }

    private void focusTab() {
        tabs.current().ifPresent(DocumentTab::focus);
    }

    private void chooseFiles() {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Open");
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("PDF documents", "*.pdf", "*.PDF", "*.Pdf"));
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("All files", "*"));
        tabs.current()
                .filter(tab -> reading.getValue())
                .map(tab -> tab.document().file().toAbsolutePath().getParent())
                .ifPresent(folder -> chooser.setInitialDirectory(folder.toFile()));
        openAll(Objects.requireNonNullElse(chooser.showOpenMultipleDialog(stage), List.of()));
    }

    private void acceptDrops(Scene scene) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
                frame.pseudoClassStateChanged(DROP_TARGET, true);
            }
        });
        scene.setOnDragExited(event -> frame.pseudoClassStateChanged(DROP_TARGET, false));
        scene.setOnDragDropped(event -> {
            frame.pseudoClassStateChanged(DROP_TARGET, false);
            openAll(event.getDragboard().getFiles());
            event.setDropCompleted(true);
        });
    }

    private void openAll(List<File> files) {
        files.forEach(file -> open(file.toPath()));
    }
}
