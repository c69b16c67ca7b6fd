package dev.riffle.app.tab;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.app.actions.Action;
import dev.riffle.document.Document;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.jobs.PageDrawing;
import dev.riffle.model.edit.Positions;
import dev.riffle.view.compare.Comparing;
import dev.riffle.view.flow.Appearance;
import dev.riffle.view.flow.PagePlace;
import dev.riffle.view.form.FormFiller;
import dev.riffle.view.mark.Markup;
import dev.riffle.view.page.PageView;
import dev.riffle.view.thumbnail.Overview;
import dev.riffle.view.thumbnail.PageDrop;
import dev.riffle.view.thumbnail.PageGrid;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** One view of a tab's document: its pages or its overview when it is ready, and a card in every other state. */
public final class DocumentPane {
    private final Document document;
    private final DocumentTab.Host host;
    private final DocumentTab tab;

    private final ObservableValue<Boolean> showsSidebar;
    private boolean active;
    private final ReadOnlyBooleanWrapper inOverview = new ReadOnlyBooleanWrapper();

    private @Nullable OverviewPane overviewPane;

    private final PageView pageView;
    private final StatusArea status;
    private final ContextMenus menus;
    private @Nullable Sidebar sidebar;
    private final StackPane overPages = new StackPane();
    private final BorderPane reader = new BorderPane(overPages);
    private final StackPane node = new StackPane();

    private @Nullable Comparing comparing;
    private @Nullable Markup markup;
    private @Nullable FormFiller filler;

    DocumentPane(DocumentTab tab, DocumentTab.Host host) {
        this.tab = tab;
        this.document = tab.document();
        this.host = host;
        ViewOptions options = host.window().options();
        Appearance appearance = new Appearance(document);
        appearance.darkProperty().bind(options.darkPages);
        appearance.trimmedProperty().bind(options.trimMargins);

        pageView = new PageView(appearance);
        status = new StatusArea(document);
        menus = new ContextMenus(this, host);
        pageView.setOnOtherLink(target -> host.links().follow(this, target));
        pageView.setOnMiddleClick(target -> host.links().followBeside(this, target));
        pageView.setOnShortcutClick(spot -> host.openSource().accept(this, spot));

        pageView.setOnContextMenuRequested(menus::onPages);

        overPages.getChildren().addAll(pageView, status);
        overPages.setMinSize(0, 0);
        List.of(MouseEvent.MOUSE_PRESSED, ScrollEvent.SCROLL, KeyEvent.KEY_PRESSED)
                .forEach(input -> reader.addEventFilter(input, event -> status.userActed()));
        reader.getStyleClass().add("reader");

        showsSidebar = options.sidebarShown
                .and(appearance.presentingProperty().not())
                .and(inOverview.not())
                .and(reader.parentProperty().isNotNull());

        document.on(DocumentEvent.StateChanged.class, changed -> showState());

        showState();
    }

    public DocumentTab tab() {
        return tab;
    }

    /** The window shows the sidebar and not the pane, since two panes share its place. */
    public ObservableValue<Boolean> showsSidebarProperty() {
        return showsSidebar;
    }

    /** Shows the other pane's panel, so that the sidebar keeps its width when this pane takes it over. */
    public void showSamePanelAs(DocumentPane other) {
        if (other.sidebar != null) {
            sidebar().show(other.sidebar.panel());
        }
    }

    void activate() {
        active = true;
        tab.activated(this);
    }

    void deactivate() {
        active = false;
    }

    public Markup markup() {
        addTools();
        return requireNonNull(markup);
    }

    /** It is made when it is first needed. */
    public Comparing comparing() {
        if (comparing == null) {
            comparing = new Comparing(pageView, status::mention);
            new ComparisonPane(
                    document,
                    comparing,
                    host.window().commands(),
                    reader,
                    overPages,
                    inOverview,
                    pageView.appearance().presentingProperty());
        }
        return comparing;
    }

    public Comparing.Mode comparisonMode() {
        return comparing == null
                ? Comparing.Mode.HIDDEN
                : comparing.modeProperty().get();
    }

    /** Present while the overlay is shown, which an export or a printout then gives. */
    public Optional<PageDrawing> overlayDrawing() {
        return comparisonMode() == Comparing.Mode.OVERLAY && !inOverview.get()
                ? document.changes().overlayDrawing()
                : Optional.empty();
    }

    public FormFiller filler() {
        addTools();
        return requireNonNull(filler);
    }

    public Document document() {
        return document;
    }

    public PageView pageView() {
        return pageView;
    }

    public StatusArea status() {
        return status;
    }

    public Node node() {
        return node;
    }

    /** The position of the current page, on the pages or in the overview. */
    public ObservableValue<Number> positionProperty() {
        return inOverview.flatMap(shown -> shown
                ? requireNonNull(overviewPane).overview().positionProperty()
                : pageView.navigator().positionProperty());
    }

    public int position() {
        return positionProperty().getValue().intValue();
    }

    public ReadOnlyBooleanProperty inOverviewProperty() {
        return inOverview.getReadOnlyProperty();
    }

    /** Present while it is shown. */
    public Optional<Overview> overview() {
        return Optional.ofNullable(overviewPane)
                .filter(pane -> inOverview.get())
                .map(OverviewPane::overview);
    }

    /** The thumbnails whose selection commands apply to: the overview, or the strip while it has the keyboard. */
    public Optional<PageGrid> grid() {
        return overview()
                .map(PageGrid.class::cast)
                .or(() -> Optional.ofNullable(sidebar)
                        .flatMap(Sidebar::strip)
                        .filter(strip -> strip.getScene() != null
                                && strip.equals(strip.getScene().getFocusOwner())));
    }

    /** Like {@link #grid}, but it opens the overview if there is none. */
    public PageGrid openGrid() {
        return grid().orElseGet(this::openOverview);
    }

    /** Empty unless some are selected in a {@link #grid}. */
    public Optional<Positions> selectedPages() {
        return grid().map(PageGrid::selection).filter(pages -> !pages.isEmpty()).map(Positions::of);
    }

    /** For a command that is seldom meant for one page. Thumbnails always have one selected. */
    public Positions severalOrAllPages() {
        return selectedPages()
                .filter(pages -> pages.count() > 1)
                .orElseGet(() -> Positions.all(document.pages().count()));
    }

    @CanIgnoreReturnValue
    public Overview openOverview() {
        showOverview(true);
        return overview().orElseThrow();
    }

    /** The overview takes the place of the pages and the sidebar, under the same find bar and status lines. */
    public void showOverview(boolean wanted) {
        if (wanted == inOverview.get()) {
            return;
        }
        overviewPane = overviewPane == null ? newOverview() : overviewPane;
        double width = reader.getScene() == null
                ? 0
                : reader.getWidth() + (showsSidebar.getValue() ? sidebar().getWidth() : 0);
        inOverview.set(wanted);
        if (wanted) {
            document.saveCheck().start();
        }
        overviewPane.setCenter(null);
        overPages.getChildren().set(0, wanted ? overviewPane.overview() : pageView);
        reader.setCenter(wanted ? overviewPane : overPages);
        overviewPane.setCenter(wanted ? overPages : null);
        overview()
                .ifPresent(shown -> shown.openAt(
                        pageView.navigator().position(), width, reader.getHeight() - OverviewPane.BAR_HEIGHT));
        tab.endUnseenSearch();
        focus();
    }

    public FindBar findBar() {
        return tab.findBar(this);
    }

    /** Shows the sidebar with the panel that an action names. */
    @CanIgnoreReturnValue
    public Node showPanel(Action panel) {
        showOverview(false);
        host.window().options().sidebarShown.set(true);
        return sidebar().show(panel);
    }

    /** Gives the keyboard to the pages, or to the password field. */
    public void focus() {
        Objects.requireNonNullElse(
                        node.lookup(".password-field"), overPages.getChildren().get(0))
                .requestFocus();
    }

    void focusIfActive() {
        if (active) {
            focus();
        }
    }

    /** Like {@link #focus}, but returns to a field or a mark that was being typed into. */
    public void resumeFocus() {
        if (pageView.getScene() == null) {
            focus();
        } else {
            pageView.resumeFocus();
        }
    }

    /** Neither the first page nor a tab that is never shown needs tools. */
    public void addTools() {
        if (markup == null) {
            pageView.flow().addScrollBars();
            PageDrop.offer(reader, () -> active ? Optional.empty() : Optional.of(asTarget()));
            // A mark may lie over a field, as a signature does.
            markup = new Markup(
                    pageView,
                    host.window().options().markStyles,
                    status::mention,
                    () -> host.window().commands().run(Action.COPY));
            filler = new FormFiller(pageView, status, slot -> host.sign().accept(this, slot));
            if (equals(tab.firstPane())) {
                tab.addNotices();
            }
        }
    }

    void take(FindBar bar) {
        if (!overPages.equals(bar.getParent())) {
            bar.moveTo(pageView);
            overPages.getChildren().add(bar);
        }
    }

    /** It is made when it is first needed. */
    public Sidebar sidebar() {
        if (sidebar == null) {
            sidebar = new Sidebar(
                    pageView, host.window().options(), panel -> SidebarPanels.create(panel, this, host, menus));
        }
        return sidebar;
    }

    /** For pages that are dragged here from the current pane. Over the pages, they go into the nearest gap. */
    private PageDrop asTarget() {
        BiConsumer<Integer, Boolean> onDrop = this::takeDraggedPages;
        return overview()
                .map(overview -> overview.asTarget(onDrop))
                .orElseGet(() -> PageDrop.lighting(reader, (point, moving) -> {
                    Point2D inside = pageView.flow().sceneToLocal(point);
                    PagePlace place = PagePlace.nearest(pageView.flow(), inside.getX(), inside.getY());
                    boolean after = inside.getY()
                            > place.frame().getMinY() + place.frame().getHeight() / 2;
                    onDrop.accept(place.position() + (after ? 1 : 0), moving);
                }));
    }

    /** Puts the pages that are selected in the current pane into the gap before a position. */
    public void takeDraggedPages(int gap, boolean moving) {
        host.carrier().carry(this, gap, moving);
    }

    private OverviewPane newOverview() {
        Overview overview = new Overview(pageView);
        overview.setOnOpen(position -> {
            showOverview(false);
            if (!document.changes().comparison().isEmpty()) {
                comparing().reveal();
            }
            pageView.navigator().leapTo(position);
        });
        overview.filterProperty().subscribe((before, now) -> tab.endUnseenSearch());
        overview.allowEditing((files, gap) -> host.inserter().insert(this, files, gap));

        overview.setOnContextMenuRequested(event -> menus.inOverview(overview, event));
        status.showStopsOf(overview);
        return new OverviewPane(
                overview, host.window().commands(), host.window().options().cellSize);
    }

    private void showState() {

        Node content = Cards.of(document, host).orElse(reader);
        if (!node.getChildren().contains(content)) {
            node.getChildren().setAll(content);
            focusIfActive();
        }
    }
}
