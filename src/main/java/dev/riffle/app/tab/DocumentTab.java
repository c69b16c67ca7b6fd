package dev.riffle.app.tab;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.document.Document;
import dev.riffle.document.compare.Changes;
import dev.riffle.document.marks.DocumentForm;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.text.Recognition;
import dev.riffle.model.Pages;
import dev.riffle.model.Target;
import dev.riffle.model.compare.Comparison;
import dev.riffle.model.text.Query;
import dev.riffle.view.compare.Comparing;
import dev.riffle.view.flow.Appearance;
import dev.riffle.view.flow.Spot;
import dev.riffle.view.form.FormFiller;
import dev.riffle.view.mark.Markup;
import dev.riffle.view.overview.Overview;
import dev.riffle.view.page.PageView;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/**
 * One open file in a window: its pages when it is ready, and a card in every other state. To show a document in both panes of a
 * split, its main tab makes a second view. The notices and the find bar belong to the main tab.
 */
public final class DocumentTab {
    /** What a tab needs from its window. */
    public record Host(
            ViewOptions options,
            Commands commands,
            Runnable openAnother,
            Consumer<Path> open,
            Inserter inserter,
            BiConsumer<DocumentTab, DocumentForm.Slot> sign,
            Links links,
            BiConsumer<DocumentTab, Spot> openSource,
            Dialogs dialogs) {}

    /** For the links that a view cannot follow by itself. */
    public interface Links {
        void follow(DocumentTab from, Target target);

        void followBeside(DocumentTab from, Target target);
    }

    public interface Inserter {
        void insert(DocumentTab tab, List<Path> files, int gap);
    }

    private final Document document;
    private final Host host;
    private final DocumentTab main;
    private @Nullable DocumentTab secondView;
    private final ObservableValue<Boolean> showsSidebar;
    private boolean active;
    private final ReadOnlyBooleanWrapper inOverview = new ReadOnlyBooleanWrapper();
    private final ReadOnlyStringWrapper title = new ReadOnlyStringWrapper();
    private @Nullable OverviewPane overviewPane;

    private final PageView pageView;
    private final StatusArea status;
    private final ContextMenus menus;
    private @Nullable Sidebar sidebar;
    private final StackPane overPages = new StackPane();
    private final BorderPane reader = new BorderPane(overPages);
    private final StackPane node = new StackPane();
    private final ReadOnlyObjectWrapper<Pages> pages = new ReadOnlyObjectWrapper<>(Pages.NONE);
    private @Nullable FindBar findBar;
    private @Nullable Comparing comparing;
    private @Nullable Markup markup;
    private @Nullable FormFiller filler;

    public DocumentTab(Document document, Host host) {
        this(document, host, null);
        status.showWork();
        new FileNotices(document, status, host.dialogs(), () -> host.commands().run(Action.SAVE_AS));
        document.on(DocumentEvent.PagesChanged.class, changed -> {
            if (changed.cause() == DocumentEvent.Cause.OPENED
                    && document.workingCopy().original().hints().portfolio()) {
                showPanel(Action.ATTACHMENTS);
            }
        });
        document.on(Changes.Compared.class, compared -> announce(compared.comparison()));
    }

    private DocumentTab(Document document, Host host, @Nullable DocumentTab main) {
        this.main = Objects.requireNonNullElse(main, this);
        this.document = document;
        this.host = host;
        ViewOptions options = host.options();
        Appearance appearance = new Appearance(document);
        appearance.darkProperty().bind(options.darkPages);

        pageView = new PageView(appearance);
        status = new StatusArea(document);
        menus = new ContextMenus(this, host);
        pageView.setOnOtherLink(target -> host.links().follow(this, target));
        pageView.setOnMiddleClick(target -> host.links().followBeside(this, target));
        pageView.setOnShortcutClick(spot -> host.openSource().accept(this, spot));
        pageView.setFollowsSearch(main == null);

        pageView.setOnContextMenuRequested(menus::onPages);

        overPages.getChildren().addAll(pageView, status);
        overPages.setMinSize(0, 0);

        showsSidebar = options.sidebarShown
                .and(appearance.presentingProperty().not())
                .and(inOverview.not())
                .and(reader.parentProperty().isNotNull());

        document.on(DocumentEvent.StateChanged.class, changed -> showState());
        document.on(DocumentEvent.FileChanged.class, changed -> showTitle());
        document.on(DocumentEvent.Edited.class, edited -> showTitle());
        document.on(DocumentEvent.PagesChanged.class, changed -> showPages());
        showState();
    }

    /** The document's main tab, which is this one unless this is a second view. */
    public DocumentTab main() {
        return main;
    }

    /** The document's view for the other pane. It is made when first needed, and lasts as long as the document. */
    public DocumentTab secondView() {
        if (main.secondView == null) {
            main.secondView = new DocumentTab(document, host, main);
        }
        return main.secondView;
    }

    /** The window shows the sidebar and not the pane, since two panes share its place. */
    public ObservableValue<Boolean> showsSidebarProperty() {
        return showsSidebar;
    }

    /** Shows the other pane's panel, so that the sidebar keeps its width when this pane takes it over. */
    public void showSamePanelAs(DocumentTab other) {
        if (other.sidebar != null) {
            sidebar().show(other.sidebar.panel());
        }
    }

    void activate() {
        active = true;
        views().forEach(view -> view.pageView.setFollowsSearch(view.equals(this)));
        // A field left open in the other view would miss this view's edits, and later overwrite them.
        views().filter(view -> !view.equals(this))
                .forEach(view -> view.pageView.tools().letGo());
        Optional.ofNullable(main.findBar).ifPresent(this::takeFindBar);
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
                    host.commands(),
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

    public FormFiller filler() {
        addTools();
        return requireNonNull(filler);
    }

    /** Puts what is being typed into the document. Call it before that is saved, printed or closed. */
    public void commitTyping() {
        views().forEach(view -> view.pageView.tools().commitTyping());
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

    /** None until the document has opened. */
    public ReadOnlyObjectProperty<Pages> pagesProperty() {
        return pages.getReadOnlyProperty();
    }

    /** The file's name, with a dot while there are unsaved edits. */
    public ReadOnlyStringProperty titleProperty() {
        return title.getReadOnlyProperty();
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
        endUnseenSearch();
        focus();
    }

    /** It is made when it is first needed. */
    public FindBar findBar() {
        if (main.findBar == null) {
            main.findBar = new FindBar(pageView, host.commands()::run, () -> {
                main.endUnseenSearch();
                views().filter(view -> view.active).forEach(DocumentTab::focus);
            });
            takeFindBar(main.findBar);
        }
        return main.findBar;
    }

    public boolean isFinding() {
        return main.findBar != null && main.findBar.isVisible();
    }

    /** Shows the sidebar with the panel that an action names. */
    @CanIgnoreReturnValue
    public Node showPanel(Action panel) {
        showOverview(false);
        host.options().sidebarShown.set(true);
        return sidebar().show(panel);
    }

    /** Gives the keyboard to the pages, or to the password field. */
    public void focus() {
        Objects.requireNonNullElse(
                        node.lookup(".password-field"), overPages.getChildren().get(0))
                .requestFocus();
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
            // A mark may lie over a field, as a signature does.
            markup = new Markup(pageView, host.options().markStyles, status::mention);
            filler = new FormFiller(
                    pageView, status::mention, slot -> host.sign().accept(this, slot));
            if (equals(main)) {
                addNotices();
            }
        }
    }

    private void addNotices() {
        new RedactionNotice(document, status, host.commands()::run);
        document.recognition().setLanguages(host.options()::languages);
        document.on(
                Recognition.Trouble.class,
                trouble -> status.say("Could not recognise the text: " + trouble.reason() + "."));
        new FormNotices(document, status, () -> filler().step(1));
    }

    private Stream<DocumentTab> views() {
        return Stream.concat(Stream.of(main), Stream.ofNullable(main.secondView));
    }

    private void takeFindBar(FindBar bar) {
        if (!overPages.equals(bar.getParent())) {
            bar.moveTo(pageView);
            overPages.getChildren().add(bar);
        }
    }

    /** A search outlasts its bar for as long as an overview shows the pages with hits. */
    private void endUnseenSearch() {
        boolean filters = views().flatMap(view -> view.overview().stream())
                .anyMatch(overview -> overview.filterProperty().get() == Overview.Filter.HITS);
        if (!isFinding() && !filters && !document.search().results().query().isEmpty()) {
            document.search().find(Query.NONE, 0);
        }
    }

    /** It is made when it is first needed. */
    public Sidebar sidebar() {
        if (sidebar == null) {
            sidebar = new Sidebar(pageView, host.options(), panel -> SidebarPanels.create(panel, this, host, menus));
        }
        return sidebar;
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
        overview.filterProperty().subscribe((before, now) -> endUnseenSearch());
        overview.setOnFilesDropped((files, gap) -> host.inserter().insert(this, files, gap));

        overview.setOnContextMenuRequested(event -> menus.inOverview(overview, event));
        status.showStopsOf(overview);
        return new OverviewPane(overview, host.commands(), host.options().cellSize);
    }

    private void announce(Comparison comparison) {
        if (views().allMatch(view -> view.comparisonMode() == Comparing.Mode.HIDDEN)) {
            status.mention(comparison.describe()
                    + (comparison.isEmpty() ? "" : ". " + Action.NEXT_CHANGE.keyText() + " steps through them."));
        }
    }

    private void showPages() {
        pages.set(document.state().isReady() ? document.pages() : Pages.NONE);
        showTitle();
    }

    private void showTitle() {
        title.set((document.hasUnsavedEdits() ? "• " : "") + document.name());
    }

    private void showState() {
        showPages();
        Node content = Cards.of(document, host).orElse(reader);
        if (!node.getChildren().contains(content)) {
            node.getChildren().setAll(content);
            if (active) {
                focus();
            }
        }
    }
}
