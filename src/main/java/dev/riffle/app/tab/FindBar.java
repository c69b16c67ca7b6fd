package dev.riffle.app.tab;

import atlantafx.base.theme.Styles;
import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.actions.Menus;
import dev.riffle.document.state.Operations;
import dev.riffle.document.text.DocumentText;
import dev.riffle.document.text.Hit;
import dev.riffle.document.text.Search;
import dev.riffle.document.text.SearchResults;
import dev.riffle.model.Sentences;
import dev.riffle.model.text.Query;
import dev.riffle.view.page.PageView;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The search field with its count and a menu of options, over the top of the pages. It searches as the reader types. */
public final class FindBar extends VBox {

    private PageView pageView;
    private final Search search;
    private final Runnable onClosed;
    private final QueryField typed = new QueryField("Find", this::find);
    private final TextField field = typed.field();
    private final Label count = new Label();
    private final Label remarks = new Label();
    private final HBox scans = new HBox();

    FindBar(PageView pageView, Commands commands, Runnable onClosed) {
        this.onClosed = onClosed;
        this.pageView = pageView;
        this.search = pageView.document().search();

        count.getStyleClass().add("count");
        remarks.getStyleClass().add("remarks");
        remarks.managedProperty().bind(remarks.textProperty().isNotEmpty());
        scans.getChildren()
                .addAll(
                        link("Recognise text", Action.RECOGNISE, commands::run),
                        link("Language…", Action.LANGUAGE, commands::run));
        scans.setVisible(false);
        scans.managedProperty().bind(scans.visibleProperty());
        Button close = Commands.closeButton("Close the find bar", Action.ESCAPE.keyText(), this::close);
        getStyleClass().add("find-bar");
        Button more = Menus.dropDown(
                Feather.MORE_HORIZONTAL,
                "Search options",
                () -> Menus.separated(List.of(
                        Menus.itemsOf(commands, Action.MATCH_CASE.group().toArray(Action[]::new)),
                        Menus.itemsOf(commands, Action.HITS, Action.FIND_IN_FILES),
                        Menus.itemsOf(commands, Action.HIGHLIGHT_HITS, Action.REDACT_HITS))));
        // It is one row however narrow the pane is, so that it never reaches down to the current hit.
        HBox row = new HBox(
                field,
                count,
                Commands.iconButton(Action.FIND_PREVIOUS, () -> step(-1)),
                Commands.iconButton(Action.FIND_NEXT, () -> step(1)),
                more,
                close);
        HBox.setHgrow(field, Priority.ALWAYS);
        getChildren().addAll(row, new HBox(remarks, scans));
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMinWidth(0);
        StackPane.setAlignment(this, Pos.TOP_RIGHT);
        StackPane.setMargin(this, new Insets(8, 22, 0, 8));
        setVisible(false);

        pageView.document().on(Search.Changed.class, changed -> refresh());
        pageView.document().on(DocumentText.DetailsChanged.class, changed -> refresh());
        pageView.document().on(Operations.Changed.class, changed -> refresh());

        field.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
    }

    /** Makes the bar search from the document's other view. */
    void moveTo(PageView other) {
        pageView = other;
    }

    public void open() {
        boolean wasClosed = !isVisible();
        setVisible(true);
        applyCss();
        field.requestFocus();
        field.selectAll();
        if (wasClosed) {
            pageView.navigator().remember();
            find();
        }
    }

    public void close() {
        setVisible(false);
        onClosed.run();
    }

    /** With the bar closed, it takes up the last search again. */
    public void step(int direction) {
        if (isVisible()) {
            search.step(direction, pageView.navigator().position(), pageView.navigator()::isInView);
        } else {
            open();
        }
    }

    private void refresh() {
        SearchResults results = search.results();
        boolean searching = results.pagesLeft() > 0;
        String total = String.format(Locale.ENGLISH, "%,d%s", results.total(), searching ? "+" : "");
        String place = search.current()
                .map(hit -> String.format(Locale.ENGLISH, "%,d of ", results.indexOf(hit) + 1))
                .orElse("");
        boolean none = !results.query().isEmpty() && results.total() == 0 && !searching;
        count.setText(
                results.query().isEmpty()
                        ? ""
                        : none ? "No matches" : results.total() == 0 ? "Searching…" : place + total);
        field.pseudoClassStateChanged(
                Styles.STATE_DANGER, none || !typed.mistake().isEmpty());
        scans.setVisible(results.pagesWithoutText() > 0
                && !pageView.document().recognition().isReading());
        remarks.setText(typed.mistake()
                + Stream.of(
                                optionsInForce(),
                                Optional.of("This match is in a hidden layer")
                                        .filter(any -> isVisible() && search.isCurrentHidden()),
                                remark(results.pagesLeft(), "to go"),
                                remark(results.pagesWithoutText(), "without text"),
                                remark(results.pagesUnreadable(), "could not be read"))
                        .flatMap(Optional::stream)
                        .collect(Collectors.joining(", ")));
    }

    private Optional<String> optionsInForce() {
        return Stream.of(Query.Option.values())
                .filter(option -> typed.isOn(option) && typed.mistake().isEmpty())
                .map(option -> Action.binding(option).title)
                .reduce((some, next) -> some + ", " + next);
    }

    private void find() {
        search.find(typed.query(), pageView.navigator().position());
        refresh();
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER) {
            step(event.isShiftDown() ? -1 : 1);
            event.consume();
        } else if (event.getCode() == KeyCode.ESCAPE) {
            close();
            event.consume();
        } else if (Set.of(KeyCode.UP, KeyCode.DOWN, KeyCode.PAGE_UP, KeyCode.PAGE_DOWN)
                .contains(event.getCode())) {
            pageView.scrollByKey(event);
        }
    }

    public boolean isOn(Query.Option option) {
        return typed.isOn(option);
    }

    public void toggle(Query.Option option) {
        typed.toggle(option);
        if (!isVisible()) {
            open();
        }
    }

    /** Searches for something else, and goes to a hit that is known already. */
    public void show(Query query, Hit hit) {
        setVisible(true);
        typed.show(query);
        search.find(query, hit.position());
        if (hit.position() < pageView.document().pages().count()) {
            pageView.navigator().remember();
            search.select(hit);
        }
    }

    private static Hyperlink link(String text, Action action, Consumer<Action> run) {
        Hyperlink link = new Hyperlink(text);
        link.setAccessibleText(text);
        link.setFocusTraversable(false);
        link.setOnAction(event -> run.accept(action));
        return link;
    }

    private static Optional<String> remark(int pages, String what) {
        return pages == 0 ? Optional.empty() : Optional.of(Sentences.count(pages, "page") + " " + what);
    }
}
