package dev.riffle.control;

import static java.util.Objects.requireNonNull;

import dev.riffle.async.Registration;
import dev.riffle.model.Pages;
import dev.riffle.model.edit.Positions;
import dev.riffle.view.thumbnail.ThumbnailStrip;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/**
 * The pages of a PDF as thumbnails to select from, in one column or as a grid. It opens a file itself, or shows that of a {@link PdfView}.
 *
 * <pre>{@code
 * PdfThumbnails thumbnails = new PdfThumbnails(Path.of("a.pdf"));
 * thumbnails.setLayout(PdfThumbnails.Layout.GRID);
 * thumbnails.getSelectedPages().subscribe(() -> System.out.println(thumbnails.getSelectedPages()));
 * }</pre>
 *
 * <p>Only the thumbnails in sight are drawn, and those that scroll away are cancelled. A click, the arrows, Shift and Ctrl select as in any
 * list. Its style classes are {@code pdf-view} and {@code pdf-thumbnails}. Only the JavaFX thread may use it.
 */
public final class PdfThumbnails extends Region {
    /** How the thumbnails are arranged. */
    public enum Layout {
        /** One column, whose thumbnails grow with the control. */
        STRIP,
        /** As many columns as fit. */
        GRID
    }

    private static final double NARROWEST = 32;

    private final PdfView view;
    private final boolean isShared;

    /** A shared view holds it only weakly. */
    private final Runnable refresher = this::refresh;

    private final ObjectProperty<Layout> layout = new SimpleObjectProperty<>(this, "layout", Layout.STRIP);
    private final DoubleProperty thumbnailWidth = new SimpleDoubleProperty(this, "thumbnailWidth", 128);
    private final ObservableList<Integer> selected = FXCollections.observableArrayList();
    private final ObservableList<Integer> selectedPages = FXCollections.unmodifiableObservableList(selected);
    private final ObservableValue<Boolean> onScreen = DocumentBinding.isOnScreen(this);
    private Registration showing = Registration.NONE;
    private @Nullable DocumentBinding binding;
    private @Nullable ThumbnailStrip strip;

    /** Makes one without a file. */
    public PdfThumbnails() {
        this(new PdfView(), false);
    }

    /** Makes one, and starts to open a file. */
    public PdfThumbnails(Path file) {
        this();
        setFile(file);
    }

    /** Makes one that shares a view's file, engines and current page. Most programs then hide the view's own thumbnails. */
    public PdfThumbnails(PdfView view) {
        this(view, true);
    }

    private PdfThumbnails(PdfView view, boolean isShared) {
        this.view = view;
        this.isShared = isShared;
        getStyleClass().addAll("pdf-view", "pdf-thumbnails");
        setPrefSize(220, 600);
        Stream.of(layout, thumbnailWidth).forEach(property -> property.subscribe(this::arrange));
        view.addOnChange(refresher);
        onScreen.subscribe(shown -> refresh());
    }

    /** The file, or null for none. If a view is shared, this is that view's property, as are the page, the state and the page count. */
    public ObjectProperty<@Nullable Path> fileProperty() {
        return view.fileProperty();
    }

    public @Nullable Path getFile() {
        return view.getFile();
    }

    public void setFile(@Nullable Path value) {
        view.setFile(value);
    }

    /** The current page, from 1. Its thumbnail is framed, and kept in sight. */
    public IntegerProperty pageProperty() {
        return view.pageProperty();
    }

    public int getPage() {
        return view.getPage();
    }

    public void setPage(int value) {
        view.setPage(value);
    }

    /** Where the file stands. */
    public ReadOnlyObjectProperty<PdfView.State> stateProperty() {
        return view.stateProperty();
    }

    public PdfView.State getState() {
        return view.getState();
    }

    /** A sentence on why the file did not open, or an empty string. */
    public ReadOnlyStringProperty problemProperty() {
        return view.problemProperty();
    }

    public String getProblem() {
        return view.getProblem();
    }

    /** 0 until the file has opened. */
    public ReadOnlyIntegerProperty pageCountProperty() {
        return view.pageCountProperty();
    }

    public int getPageCount() {
        return view.getPageCount();
    }

    /** {@link Layout#STRIP} at first. */
    public ObjectProperty<Layout> layoutProperty() {
        return layout;
    }

    public Layout getLayout() {
        return layout.get();
    }

    public void setLayout(Layout value) {
        layout.set(requireNonNull(value));
    }

    /** The least width of a grid's columns, in pixels, from 32. It is 128 at first. */
    public DoubleProperty thumbnailWidthProperty() {
        return thumbnailWidth;
    }

    public double getThumbnailWidth() {
        return thumbnailWidth.get();
    }

    public void setThumbnailWidth(double value) {
        thumbnailWidth.set(value);
    }

    /** The numbers of the selected pages, in order. It cannot be changed but by {@link #select}. A selection of one follows the current page. */
    public ObservableList<Integer> getSelectedPages() {
        return selectedPages;
    }

    /** Selects just these pages, and goes to the first. Numbers that the file does not have are ignored, as are all before it has opened. */
    public void select(Collection<Integer> pages) {
        if (strip != null) {
            strip.select(Positions.of(pages.stream()
                    .filter(page -> page >= 1 && page <= getPageCount())
                    .map(Pages::positionOfNumber)
                    .toList()));
            listSelection(strip);
        }
    }

    /** Tries a password. It has no effect unless the file needs one. */
    public void unlock(String password) {
        view.unlock(password);
    }

    @Override
    public void requestFocus() {
        getChildren().stream().findFirst().ifPresentOrElse(Node::requestFocus, super::requestFocus);
    }

    @Override
    public String getUserAgentStylesheet() {
        return view.getUserAgentStylesheet();
    }

    @Override
    protected void layoutChildren() {
        getChildren()
                .forEach(child ->
                        layoutInArea(child, 0, 0, getWidth(), getHeight(), 0, getInsets(), HPos.LEFT, VPos.TOP));
    }

    private void refresh() {
        DocumentBinding now = view.binding().orElse(null);
        if (!Objects.equals(now, binding)) {
            binding = now;
            strip = now == null ? null : stripOf(now);
            selected.clear();
            arrange();
        }
        Registration before = showing;
        showing = now != null && onScreen.getValue() ? now.keepShown() : Registration.NONE;
        before.close();
        if (now == null
                || !onScreen.getValue()
                || (isShared && !now.document().state().isReady())) {
            getChildren().clear();
        } else if (!now.document().state().isReady()) {
            getChildren().setAll(new Placeholder(now.document()));
        } else if (!getChildren().contains(strip)) {
            getChildren().setAll(strip);
        }
    }

    private ThumbnailStrip stripOf(DocumentBinding shown) {
        ThumbnailStrip made = new ThumbnailStrip(shown.appearance(), new Current());
        made.setOnSelectionChanged(() -> Platform.runLater(() -> listSelection(made)));
        return made;
    }

    private void listSelection(ThumbnailStrip of) {
        List<Integer> pages = of.selection().stream().mapToObj(Pages::numberAt).toList();
        if (of.equals(strip) && !pages.equals(selected)) {
            selected.setAll(pages);
        }
    }

    private void arrange() {
        if (strip != null) {
            strip.setNarrowestColumn(
                    getLayout() == Layout.GRID
                            ? (getThumbnailWidth() > NARROWEST ? getThumbnailWidth() : NARROWEST)
                            : Double.POSITIVE_INFINITY);
        }
    }

    private final class Current implements ThumbnailStrip.Reader {
        /** It listens weakly, so that the strip of an earlier file can be collected. */
        private final ObservableValue<Number> position = view.pageProperty().subtract(1);

        @Override
        public ObservableValue<Number> position() {
            return position;
        }

        @Override
        public void goTo(int wanted, boolean byUser) {
            if (!view.pageProperty().isBound()) {
                view.setPage(Pages.numberAt(wanted));
            }
        }

        @Override
        public void keyPressed(KeyEvent event) {
            ThumbnailStrip shown = requireNonNull(strip);
            if (event.getCode() == KeyCode.A && event.isShortcutDown()) {
                shown.selectAll();
                event.consume();
            } else if (event.getCode().isNavigationKey()) {
                shown.moveByKey(event);
            }
        }
    }
}
