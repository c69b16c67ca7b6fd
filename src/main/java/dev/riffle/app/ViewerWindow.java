package dev.riffle.app;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.actions.Keymap;
import dev.riffle.app.bars.TabBar;
import dev.riffle.app.bars.Toolbar;
import dev.riffle.app.compare.CompareActions;
import dev.riffle.app.desktop.OpenRequest;
import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.app.dialogs.FileChoosers;
import dev.riffle.app.edit.BundleActions;
import dev.riffle.app.edit.EditingActions;
import dev.riffle.app.edit.InsertActions;
import dev.riffle.app.help.HelpActions;
import dev.riffle.app.mark.MarkActions;
import dev.riffle.app.measure.MeasureActions;
import dev.riffle.app.open.FileOpener;
import dev.riffle.app.open.LinkOpener;
import dev.riffle.app.open.StartPage;
import dev.riffle.app.read.Availability;
import dev.riffle.app.read.BookmarkActions;
import dev.riffle.app.read.ReadingActions;
import dev.riffle.app.read.SelectionOffer;
import dev.riffle.app.redact.RedactActions;
import dev.riffle.app.save.Closing;
import dev.riffle.app.save.SaveActions;
import dev.riffle.app.scan.ScanActions;
import dev.riffle.app.settings.OpenTabs;
import dev.riffle.app.settings.Preferences;
import dev.riffle.app.split.SplitActions;
import dev.riffle.app.split.SplitView;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.DocumentTab;
import dev.riffle.app.tab.Sidebar;
import dev.riffle.app.tab.Tabs;
import dev.riffle.app.tab.ViewOptions;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.app.tex.TexActions;
import dev.riffle.async.UiLoop;
import dev.riffle.document.Document;
import dev.riffle.document.recovery.Journals;
import dev.riffle.document.state.DocumentState;
import dev.riffle.document.state.Milestone;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.system.Links;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

/** A window of tabs. It puts the features together, and opens files in tabs. */
final class ViewerWindow {

    private static final long LONGEST_HANDOVER_MILLIS = 1000;

    private final Stage stage;

    private final Journals journals;
    private final WindowContext window;
    private final Tabs tabs;
    private final Commands commands = new Commands(this::addControls);

    private final ReadingPositions positions;
    private final FileOpener opener;

    private final TabMemory memory;
    private final StartPage startPage;
    private final SplitView splitView;
    private final TexActions tex;
    private final SidePanel side;
    private final BorderPane frame = new BorderPane();
    private final Dialogs dialogs = new Dialogs(frame, this::focusTab);
    private final Presentation presentation;
    private final InsertActions inserting;
    private final BundleActions bundling;
    private final CompareActions comparing;
    private final SaveActions saving;
    private final Closing closing;
    private final MarkActions marking;

    private final Theme theme;
    private final WindowKeys keys;
    private final VBox bars = new VBox();
    private boolean hasControls;

    ViewerWindow(Stage stage, UiLoop ui, Preferences preferences, Journals journals, Supplier<Path> dataFolder) {
        this.stage = stage;
        this.journals = journals;
        Keymap.load(preferences);
        positions = new ReadingPositions(preferences, ui);
        tabs = new Tabs(this::noteClosing);
        memory = new TabMemory(tabs, preferences, positions);
        window = new WindowContext(
                commands,
                tabs,
                dialogs,
                new FileChoosers(stage, preferences),
                new BackgroundQueue("window", ui),
                preferences,
                new ViewOptions(preferences),
                ui,
                dataFolder,
                this::open);
        opener = new FileOpener(window);
        presentation = new Presentation(stage, tabs);
        startPage = new StartPage(window, journals);
        splitView = new SplitView(
                tabs, commands, presentation.activeProperty(), startPage::create, Sidebar.room(window.options()));
        side = new SidePanel(window, frame);
        tex = new TexActions(window);
        saving = new SaveActions(window);
        inserting = new InsertActions(window);
        bundling = new BundleActions(window, saving);
        comparing = new CompareActions(window);
        closing = new Closing(window, saving);
        marking = new MarkActions(window, saving);
        preferences.setOnFault(reason ->
                tabs.current().ifPresent(pane -> pane.status().say("Could not save the settings: " + reason)));

        WindowPlace.restore(stage, dialogs, preferences, ui);
        theme = new Theme(stage, preferences, window.background());
        keys = new WindowKeys(stage, tabs, dialogs, presentation, side);
        keys.routeTo(commands);
        bars.getStyleClass().add("bars");
        frame.getStyleClass().add("frame");
        frame.topProperty().bind(presentation.activeProperty().map(presenting -> presenting ? null : bars));
        frame.setCenter(splitView);
        opener.acceptDrops(frame);
        setUpStage();
    }

    /** Adds all that the first page does not need, unless that is there already. See {@link PageFirst}. */
    private void addControls() {
        if (hasControls) {
            return;
        }
        hasControls = true;
        theme.styleControls();
        defineWindowActions();
        keys.defineAll(commands);
        new SplitActions(window).defineAll();
        inserting.defineAll();
        comparing.defineAll();
        tex.defineAll();
        saving.defineAll();
        new TabActions(window, closing, memory).defineAll();
        new EditingActions(window).defineAll();

        bundling.defineAll();
        new ReadingActions(window, bundling::copyPages).defineAll();
        new BookmarkActions(window).defineAll();
        new ScanActions(window).defineAll();
        new RedactActions(window, saving).defineAll();
        new HelpActions(window).defineAll();
        new SelectionOffer(tabs, window.background());
        new Availability(window).defineAll();
        Node measureBar = new MeasureActions(window).defineAll();
        Node markBar = marking.defineAll(measureBar.visibleProperty());
        bars.getChildren().setAll(new Toolbar(window), new TabBar(tabs, commands, closing::close), markBar, measureBar);
        splitView.addControls();
        stage.getScene().addPreLayoutPulseListener(commands::refresh);
        String icon = requireNonNull(ViewerWindow.class.getResource("icon.png")).toExternalForm();
        // A stage ignores an image that is still loading.
        window.background().run(() -> new Image(icon), stage.getIcons()::add, reason -> {});
        if (stage.isShowing()) {
            // A key may have called for them, and a control takes the next one only once it has a skin.
            dialogs.applyCss();
            dialogs.layout();
        }
    }

    private void setUpStage() {
        stage.titleProperty()
                .bind(tabs.currentProperty()
                        .flatMap(pane -> pane.tab().titleProperty())
                        .map(name -> name + " — Riffle")
                        .orElse("Riffle"));

        stage.setMinWidth(500);
        stage.setMinHeight(400);
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setOnCloseRequest(event -> {
            event.consume();
            commands.run(Action.QUIT);
        });
    }

    Tabs tabs() {
        return tabs;
    }

    WindowContext context() {
        return window;
    }

    /** Shows the window, empty. */
    void show() {
        addControls();
        splitView.refresh();
        stage.show();
    }

    /** Shows the window with the tabs of last time. The one in front is already opening, and the others wait until they are shown. */
    void show(Document inFront, OpenTabs last) {
        addControlsAfter(inFront, last.paths().size() == 1 && last.splits().isEmpty());
        last.paths().stream()
                .map(Path::of)
                .forEach(file ->
                        add(file.equals(inFront.file()) ? inFront : Document.openLater(file, journals, window.ui())));
        memory.restore(last, comparing);
        openThoseWithEdits();
        tabs.bringToFront(tabs.all().get(last.current()));

        stage.show();
    }

    /** Shows the window with a request's files, the first of which is already opening. */
    void show(Document first, OpenRequest request) {
        addControlsAfter(first, request.files().size() == 1);
        DocumentPane pane = add(first).firstPane();
        tabs.currentProperty().set(pane);
        request.position().ifPresent(pane.pageView().navigator()::goTo);
        request.source().ifPresent(place -> tex.show(pane, place));
        if (request.files().size() > 1) {
            open(request.files());
        }
        stage.show();
    }

    private void addControlsAfter(Document first, boolean isAlone) {
        if (isAlone) {
            new PageFirst(stage.getScene(), first, this::addControls, PageFirst.LONGEST_WAIT);
        } else {
            addControls();
        }
    }

    /** Stores this window's tabs for the next start. Only one window may do so. */
    void rememberTabs() {
        memory.start();
    }

    /** Completes when no engine is left. */
    CompletableFuture<?> close() {
        memory.stop();
        return CompletableFuture.allOf(side.close(), startPage.close(), tabs.closeAll());
    }

    /**
     * Takes the files of a later start, and comes to the front. The future completes once the first has been read, or
     * is taking long, since whoever asked may then delete it.
     */
    CompletableFuture<Boolean> receive(OpenRequest request) {
        stage.setIconified(false);
        stage.toFront();
        stage.requestFocus();
        if (request.files().isEmpty()) {
            return CompletableFuture.completedFuture(true);
        }
        // An open dialog is about the tab in front, which is about to change.
        dialogs.close();
        open(request.files());
        DocumentPane pane = tabs.current().orElseThrow();
        request.position().ifPresent(pane.pageView().navigator()::leapTo);
        request.source().ifPresent(place -> tex.show(pane, place));
        CompletableFuture<Boolean> read = new CompletableFuture<>();
        pane.document().when(Milestone.TRIED, () -> read.complete(true));
        return read.completeOnTimeout(true, LONGEST_HANDOVER_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void noteClosing(DocumentTab tab) {
        memory.closing(tab);
        positions.closing(tab);
    }

    @CanIgnoreReturnValue
    private DocumentTab add(Document document) {
        DocumentTab tab = new DocumentTab(
                document,
                new DocumentTab.Host(
                        window,
                        inserting::insert,
                        bundling::carry,
                        marking::sign,
                        new LinkOpener(window),
                        tex::openSource));

        positions.opened(tab);
        tabs.all().add(tab);
        return tab;
    }

    /** Opens files in tabs, and shows the first. They take the place of a tab that failed to open. */
    void open(List<Path> files) {
        if (!files.isEmpty()) {
            addControls();
            tabs.currentTab()
                    .filter(tab -> tab.document().state() instanceof DocumentState.Failed)
                    .ifPresent(tabs::close);
            List<DocumentTab> opened = files.stream()
                    .map(file ->
                            tabs.showing(file).orElseGet(() -> add(Document.openLater(file, journals, window.ui()))))
                    .toList();
            tabs.bringToFront(opened.get(0));
            openThoseWithEdits();
        }
    }

    /** A tab that was never shown would otherwise hide its unsaved edits, and be closed without a question. */
    private void openThoseWithEdits() {
        if (tabs.all().size() > 1) {
            Map<Document, Path> files = tabs.all().stream()
                    .map(DocumentTab::document)
                    .filter(document -> !document.workingCopy().isOpen())
                    .collect(Collectors.toMap(document -> document, Document::file));
            window.background()
                    .run(
                            () -> {
                                List<Path> waiting = journals.waiting();
                                files.values().removeIf(file -> !waiting.contains(Links.resolved(file)));
                                return files.keySet();
                            },
                            edited ->
                                    edited.forEach(document -> document.opener().start()),
                            reason -> {});
        }
    }

    private void defineWindowActions() {
        commands.on(Action.THEME, theme::toggle);
        commands.on(Action.PREFERENCES, () -> dialogs.show("Preferences", new PreferencesPane(window, theme)));
        commands.on(Action.OPEN, opener::choose);
        commands.on(Action.RECENT, opener::chooseRecent);
        commands.on(
                Action.CLEAR_RECENT,
                () -> dialogs.confirm(
                        "Clear recent files?",
                        "This also clears reading positions and the tabs to restore. Bookmarks are kept.",
                        "Clear",
                        () -> {
                            positions.clear();
                            memory.clear();
                            splitView.refresh();
                        }));
        commands.on(Action.QUIT, () -> closing.askAbout(List.copyOf(tabs.all()), stage::close));
        commands.on(Action.FULL_SCREEN, () -> stage.setFullScreen(!stage.isFullScreen()));
        window.on(Action.PRESENT, pane -> presentation.toggle());

        side.defineAll();
        commands.greyUnless(Action.RECENT, () -> !window.preferences().recent().isEmpty());
        commands.greyUnless(
                Action.CLEAR_RECENT, () -> !window.preferences().recent().isEmpty());
    }

    private void focusTab() {
        tabs.current().ifPresent(DocumentPane::resumeFocus);
    }
}
