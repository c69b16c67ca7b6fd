package dev.riffle.control;

import static java.util.Objects.requireNonNull;

import dev.riffle.document.Document;
import dev.riffle.document.state.DocumentState;
import dev.riffle.document.text.Search;
import dev.riffle.model.Outline;
import dev.riffle.model.Pages;
import dev.riffle.view.Nodes;
import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/**
 * Shows a PDF as a continuous column of pages, beside a strip of thumbnails.
 *
 * <pre>{@code
 * PdfView view = new PdfView(Path.of("a.pdf"));
 * view.searchTextProperty().bind(field.textProperty());
 * stage.setScene(new Scene(new BorderPane(view, field, null, null, null)));
 * }</pre>
 *
 * <p>Pages are drawn by PDFium in child processes, so no file can freeze or crash the program. A view gives those
 * processes up while it is out of the scene or its window is hidden. Set its file to null to let go of everything.
 *
 * <p>Its style class is {@code pdf-view}, and each {@link State} is a pseudo-class, such as {@code :needs-password}.
 */
public final class PdfView extends Region {
    /** Where the file stands. */
    public enum State {
        /** There is no file. */
        EMPTY,
        OPENING,
        /** The view asks for one itself, and {@link PdfView#unlock} gives one from code. */
        NEEDS_PASSWORD,
        READY,
        /** {@link PdfView#problemProperty} says why. */
        FAILED
    }

    /** What decides the zoom. */
    public enum Fit {
        WIDTH,
        PAGE,
        /** The zoom stays as it was set. */
        NONE
    }

    /**
     * An entry of a file's outline, its table of contents.
     *
     * @param title on one line
     * @param depth 0 at the top. An entry lies under the last one before it that has a lesser depth.
     * @param page from 1, or 0 if it leads to no page of the file
     */
    public record OutlineEntry(String title, int depth, int page) {}

    private static final String STYLESHEET =
            requireNonNull(PdfView.class.getResource("pdf-view.css")).toExternalForm();

    private final ObjectProperty<@Nullable Path> file = new SimpleObjectProperty<>(this, "file");
    private final IntegerProperty page = new SimpleIntegerProperty(this, "page", 1);
    private final DoubleProperty zoom = new SimpleDoubleProperty(this, "zoom", 1);
    private final ObjectProperty<Fit> fit = new SimpleObjectProperty<>(this, "fit", Fit.WIDTH);
    private final BooleanProperty thumbnailsShown = new SimpleBooleanProperty(this, "thumbnailsShown", true);
    private final BooleanProperty darkPages = new SimpleBooleanProperty(this, "darkPages");
    private final ObjectProperty<@Nullable Consumer<URI>> onLink = new SimpleObjectProperty<>(this, "onLink");
    private final IntegerProperty pageRotation = new SimpleIntegerProperty(this, "pageRotation");
    private final StringProperty searchText = new SimpleStringProperty(this, "searchText", "");
    private final ReadOnlyIntegerWrapper matchCount = new ReadOnlyIntegerWrapper(this, "matchCount");
    private final ReadOnlyIntegerWrapper matchNumber = new ReadOnlyIntegerWrapper(this, "matchNumber");
    private final ReadOnlyBooleanWrapper searching = new ReadOnlyBooleanWrapper(this, "searching");
    private final ReadOnlyBooleanWrapper textSelected = new ReadOnlyBooleanWrapper(this, "textSelected");
    private final ObservableList<OutlineEntry> entries = FXCollections.observableArrayList();
    private final Set<Runnable> onChange = Collections.newSetFromMap(new WeakHashMap<>());
    private final ReadOnlyObjectWrapper<State> state = new ReadOnlyObjectWrapper<>(this, "state", State.EMPTY);
    private final ReadOnlyIntegerWrapper pageCount = new ReadOnlyIntegerWrapper(this, "pageCount");
    private final ReadOnlyStringWrapper problem = new ReadOnlyStringWrapper(this, "problem", "");
    private final ReadOnlyBooleanWrapper rendering = new ReadOnlyBooleanWrapper(this, "rendering");

    private @Nullable DocumentBinding binding;

    /** Null until the program asks for it, since nothing else here needs the outline read. */
    private @Nullable ObservableList<OutlineEntry> outline;

    private Outline listed = Outline.NONE;

    // What the listeners last heard of.
    private DocumentState told = new DocumentState.Closed();
    private Optional<DocumentBinding> toldOf = Optional.empty();

    /** Makes an empty view. */
    public PdfView() {
        getStyleClass().add("pdf-view");
        setPrefSize(800, 600);
        file.addListener((property, before, now) -> open(now, before == null));
        zoom.subscribe(() -> {
            // With a file, the view sets this property too, so DocumentBinding decides whether a change ends the fit.
            if (!Double.isNaN(zoom.get()) && binding == null) {
                endFit();
            }
        });
        state.subscribe(now -> Arrays.stream(State.values())
                .forEach(each -> pseudoClassStateChanged(
                        PseudoClass.getPseudoClass(
                                each.name().toLowerCase(Locale.ROOT).replace('_', '-')),
                        each == now)));
    }

    /** Makes a view, and starts to open a file. */
    public PdfView(Path file) {
        this();
        setFile(file);
    }

    /** The file, or null for none. It is read again whenever it changes on disk. */
    public ObjectProperty<@Nullable Path> fileProperty() {
        return file;
    }

    public @Nullable Path getFile() {
        return file.get();
    }

    public void setFile(@Nullable Path value) {
        file.set(value);
    }

    /** The current page, from 1. Setting it goes there, or to the nearest page, even while the file is still opening. */
    public IntegerProperty pageProperty() {
        return page;
    }

    public int getPage() {
        return page.get();
    }

    public void setPage(int value) {
        page.set(value);
    }

    /** How large the current page is shown, where 1 is actual size. Setting it, from 0.1 to 64, ends any fit. */
    public DoubleProperty zoomProperty() {
        return zoom;
    }

    public double getZoom() {
        return zoom.get();
    }

    public void setZoom(double value) {
        endFit();
        zoom.set(value);
    }

    /** {@link Fit#WIDTH} at first. */
    public ObjectProperty<Fit> fitProperty() {
        return fit;
    }

    public Fit getFit() {
        return fit.get();
    }

    public void setFit(Fit value) {
        fit.set(requireNonNull(value));
    }

    /** True at first. */
    public BooleanProperty thumbnailsShownProperty() {
        return thumbnailsShown;
    }

    public boolean isThumbnailsShown() {
        return thumbnailsShown.get();
    }

    public void setThumbnailsShown(boolean value) {
        thumbnailsShown.set(value);
    }

    /** Whether pages are drawn light on dark. Hues and photographs stay as they are. */
    public BooleanProperty darkPagesProperty() {
        return darkPages;
    }

    public boolean isDarkPages() {
        return darkPages.get();
    }

    public void setDarkPages(boolean value) {
        darkPages.set(value);
    }

    /** How far the pages are turned clockwise, in degrees. It is rounded down to a multiple of 90, and does not change the file. */
    public IntegerProperty pageRotationProperty() {
        return pageRotation;
    }

    public int getPageRotation() {
        return pageRotation.get();
    }

    public void setPageRotation(int value) {
        pageRotation.set(value);
    }

    /** What is searched for, ignoring case and accents. The view marks every match, and goes to the next from the current page. */
    public StringProperty searchTextProperty() {
        return searchText;
    }

    public String getSearchText() {
        return searchText.get();
    }

    public void setSearchText(String value) {
        searchText.set(value);
    }

    /** It grows while the search is running. */
    public ReadOnlyIntegerProperty matchCountProperty() {
        return matchCount.getReadOnlyProperty();
    }

    public int getMatchCount() {
        return matchCount.get();
    }

    /** Which of the matches the view is on, from 1, or 0 for none. */
    public ReadOnlyIntegerProperty matchNumberProperty() {
        return matchNumber.getReadOnlyProperty();
    }

    public int getMatchNumber() {
        return matchNumber.get();
    }

    /** Whether there are pages left to search. */
    public ReadOnlyBooleanProperty searchingProperty() {
        return searching.getReadOnlyProperty();
    }

    public boolean isSearching() {
        return searching.get();
    }

    /** Goes to the next match, and after the last to the first. */
    public void findNext() {
        binding().ifPresent(shown -> shown.stepToMatch(1));
    }

    /** Goes to the previous match, and before the first to the last. */
    public void findPrevious() {
        binding().ifPresent(shown -> shown.stepToMatch(-1));
    }

    /** Whether the reader has selected anything. */
    public ReadOnlyBooleanProperty textSelectedProperty() {
        return textSelected.getReadOnlyProperty();
    }

    public boolean isTextSelected() {
        return textSelected.get();
    }

    /** Selects the text of every page. */
    public void selectAll() {
        binding().filter(shown -> getState() == State.READY).ifPresent(DocumentBinding::selectAll);
    }

    /** Reads the selected text, as it would be copied. The future completes on the JavaFX thread, which must therefore not wait for it. */
    public CompletableFuture<String> readSelectedText() {
        return binding().map(DocumentBinding::selectedText).orElseGet(() -> CompletableFuture.completedFuture(""));
    }

    /** The outline in reading order. The list cannot be changed, and is filled a moment after a file has opened. */
    public ObservableList<OutlineEntry> getOutline() {
        if (outline == null) {
            outline = FXCollections.unmodifiableObservableList(entries);
            listOutline();
        }
        return outline;
    }

    /** Hears of a click on a web or mail link. The view itself opens nothing. */
    public ObjectProperty<@Nullable Consumer<URI>> onLinkProperty() {
        return onLink;
    }

    public @Nullable Consumer<URI> getOnLink() {
        return onLink.get();
    }

    public void setOnLink(@Nullable Consumer<URI> value) {
        onLink.set(value);
    }

    /** When it changes, the page count and the problem already have their new values. */
    public ReadOnlyObjectProperty<State> stateProperty() {
        return state.getReadOnlyProperty();
    }

    public State getState() {
        return state.get();
    }

    /** 0 unless the view is ready. */
    public ReadOnlyIntegerProperty pageCountProperty() {
        return pageCount.getReadOnlyProperty();
    }

    public int getPageCount() {
        return pageCount.get();
    }

    /** A sentence on why the file did not open, or an empty string. */
    public ReadOnlyStringProperty problemProperty() {
        return problem.getReadOnlyProperty();
    }

    public String getProblem() {
        return problem.get();
    }

    /** Whether anything that is in sight is still being drawn. */
    public ReadOnlyBooleanProperty renderingProperty() {
        return rendering.getReadOnlyProperty();
    }

    public boolean isRendering() {
        return rendering.get();
    }

    /** Tries a password. It has no effect unless the view needs one. */
    public void unlock(String password) {
        document().ifPresent(document -> document.opener().unlock(password));
    }

    /** Stops every render, or the opening of the file, as Esc does. */
    public void stop() {
        document().ifPresent(Document::stop);
    }

    /** Draws the pages that were stopped. */
    public void resume() {
        document().ifPresent(Document::resumeAll);
    }

    @Override
    public void requestFocus() {
        Optional.ofNullable(binding).ifPresentOrElse(DocumentBinding::focus, super::requestFocus);
    }

    @Override
    public String getUserAgentStylesheet() {
        return STYLESHEET;
    }

    @Override
    protected void layoutChildren() {
        getChildren()
                .forEach(child ->
                        layoutInArea(child, 0, 0, getWidth(), getHeight(), 0, getInsets(), HPos.LEFT, VPos.TOP));
    }

    /** Whether the keyboard is in this view, or in no node at all. Unlike {@link #isFocusWithin}, it holds while the window is in the background. */
    boolean hasKeyboard() {
        Scene scene = getScene();
        return scene != null && (scene.getFocusOwner() == null || Nodes.isWithin(scene.getFocusOwner(), this::equals));
    }

    Optional<DocumentBinding> binding() {
        return Optional.ofNullable(binding);
    }

    /** Hears of each new file, and of each change of its state, for as long as the caller holds it. */
    void addOnChange(Runnable listener) {
        onChange.add(listener);
    }

    private void listOutline() {
        Outline now = document()
                .filter(open -> outline != null && open.state().isReady())
                .flatMap(open -> open.outline().get())
                .orElse(Outline.NONE);
        if (!now.equals(listed)) {
            listed = now;
            Pages pages = document().map(Document::pages).orElse(Pages.NONE);
            entries.setAll(now.entries().stream()
                    .map(entry -> new OutlineEntry(
                            entry.title(),
                            entry.depth(),
                            entry.positionIn(pages).stream()
                                    .map(Pages::numberAt)
                                    .sum()))
                    .toList());
        }
    }

    private void endFit() {
        if (!fit.isBound()) {
            fit.set(Fit.NONE);
        }
    }

    private Optional<Document> document() {
        return Optional.ofNullable(binding).map(DocumentBinding::document);
    }

    /** A page that was set for an empty view is meant for the file to come. */
    private void open(@Nullable Path next, boolean keepPage) {
        boolean hadKeyboard = hasKeyboard();
        if (binding != null) {
            binding.close();
        }
        if (!keepPage && !page.isBound()) {
            page.set(1);
        }
        binding = next == null ? null : new DocumentBinding(this, next, this::update);
        getChildren().setAll(binding == null ? List.<Node>of() : List.of(binding.node()));
        if (hadKeyboard) {
            requestFocus();
        }
        update();
    }

    private void update() {
        rendering.set(document()
                .filter(document -> document.renderer().activity().stoppable())
                .isPresent());
        pageCount.set(document().map(document -> document.pages().count()).orElse(0));
        problem.set(Placeholder.problemOf(stateNow()));
        Optional<Search> search = document().map(Document::search);
        matchCount.set(search.map(found -> found.results().total()).orElse(0));
        matchNumber.set(search.flatMap(
                        found -> found.current().map(hit -> found.results().indexOf(hit) + 1))
                .orElse(0));
        searching.set(search.filter(found -> found.results().pagesLeft() > 0).isPresent());
        textSelected.set(binding().filter(DocumentBinding::hasSelection).isPresent());
        listOutline();
        // A listener to any of those may have set another file.
        DocumentState now = stateNow();
        if (!now.equals(told) || !binding().equals(toldOf)) {
            told = now;
            toldOf = binding();
            List.copyOf(onChange).forEach(Runnable::run);
        }
        state.set(stateOf(stateNow()));
    }

    private DocumentState stateNow() {
        return document().map(Document::state).orElseGet(DocumentState.Closed::new);
    }

    private static State stateOf(DocumentState state) {
        if (state.isReady()) {
            return State.READY;
        }
        if (state instanceof DocumentState.NeedsPassword) {
            return State.NEEDS_PASSWORD;
        }
        if (state instanceof DocumentState.Failed) {
            return State.FAILED;
        }
        return state instanceof DocumentState.Opening ? State.OPENING : State.EMPTY;
    }
}
