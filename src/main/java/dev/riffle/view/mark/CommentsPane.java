package dev.riffle.view.mark;

import dev.riffle.document.Document;
import dev.riffle.document.marks.DocumentMarks;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.model.Pages;
import dev.riffle.model.Sentences;
import dev.riffle.model.comments.Discussion;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKind;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.model.text.Query;
import dev.riffle.view.Buttons;
import dev.riffle.view.flow.MarkPainter;
import dev.riffle.view.page.PageView;
import dev.riffle.view.sidebar.ListPane;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;

/** A document's marks with their quoted text and their comments, to filter and to go through. Only rows in sight have nodes. */
public final class CommentsPane extends ListPane<Discussion> {
    /** While marks stream in or a comment is typed, the list is made again no more often than this. */
    private static final javafx.util.Duration PAUSE = javafx.util.Duration.millis(150);

    private static final int LONGEST_SHOWN = 240;
    private static final int MOST_REPLIES_SHOWN = 3;

    /** How much narrower a row's text is than the list, in layout pixels. It allows for the scroll bar. */
    private static final double ROW_MARGINS = 34;

    private final PageView view;
    private final Markup markup;
    private final Document document;
    private final Predicate<MarkKind> listed;
    private final String ifNone;
    private final TextField filter = new TextField();
    private final CheckBox hideResolved = new CheckBox("Hide resolved");
    private final Label count = Bylines.label();
    private final PauseTransition pause = new PauseTransition(PAUSE);
    private boolean filling;
    private boolean filtering;

    public static CommentsPane ofAll(PageView view, Markup markup, Runnable export) {
        return new CommentsPane(
                view, markup, kind -> true, "Highlights, notes and other annotations appear here.", "Export…", export);
    }

    public static CommentsPane ofRedactions(PageView view, Markup markup, Runnable apply) {
        return new CommentsPane(
                view, markup, MarkKinds.REDACTION::equals, "Items marked for redaction appear here.", "Redact…", apply);
    }

    private CommentsPane(
            PageView view, Markup markup, Predicate<MarkKind> listed, String ifNone, String verb, Runnable action) {
        super("Annotations", view, KeyCode.ENTER, KeyCode.DELETE, KeyCode.BACK_SPACE);
        this.view = view;
        this.markup = markup;
        this.listed = listed;
        this.ifNone = ifNone;
        document = view.document();
        filter.setPromptText("Filter by text, author or type");
        filter.setAccessibleText("Filter annotations");
        filter.textProperty().subscribe((before, now) -> refresh());
        hideResolved.selectedProperty().subscribe(this::refresh);
        hideResolved.setVisible(false);
        hideResolved.managedProperty().bind(hideResolved.visibleProperty());
        list.setOnContextMenuRequested(this::showMenu);
        filter.setOnAction(event -> requestFocus());

        list.setOnMouseClicked(event ->
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(markup::show));
        list.getSelectionModel().selectedItemProperty().subscribe((before, now) -> {
            if (!filling && now != null) {
                markup.show(now);
            }
        });
        count.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(count, Priority.ALWAYS);

        getStyleClass().add("comments");
        getChildren().setAll(filter, hideResolved, list, new HBox(count, Buttons.plain(verb, action)));
        pause.setOnFinished(event -> refresh());
        document.on(DocumentEvent.Edited.class, edited -> follow());
        document.on(DocumentMarks.Read.class, read -> pause.play());

        document.on(DocumentEvent.PagesChanged.class, changed -> follow());
        sceneProperty().subscribe(scene -> {
            follow();
            refresh();
        });
    }

    @Override
    protected ListCell<Discussion> newCell() {
        return new Row();
    }

    @Override
    protected void use(Discussion chosen, KeyEvent key) {
        markup.show(chosen);
        view.fireEvent(key.copyFor(view, view));
    }

    private void showMenu(ContextMenuEvent event) {
        Discussion chosen = list.getSelectionModel().getSelectedItem();
        if (chosen != null) {
            event.consume();
            DocumentMarks marks = document.marks();
            String words = Stream.of(
                            chosen.mark().quote(), chosen.mark().comment().text())
                    .filter(part -> !part.isBlank())
                    .collect(Collectors.joining("\n"));
            new ContextMenu(
                            item("Comment or reply", () -> {
                                markup.show(chosen);
                                markup.writeOnSelected();
                            }),
                            item(
                                    chosen.isResolved() ? "Reopen" : "Resolve",
                                    () -> document.edit(marks.putting(
                                            chosen.page(),
                                            chosen.toggling(markup.styles().author())))),
                            item(
                                    "Copy text",
                                    () -> Clipboard.getSystemClipboard()
                                            .setContent(Map.of(DataFormat.PLAIN_TEXT, words))),
                            item("Delete", () -> document.edit(marks.removing(chosen, chosen.mark()))))
                    .show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
        }
    }

    private static MenuItem item(String title, Runnable action) {
        MenuItem item = new MenuItem(title);
        item.setOnAction(event -> action.run());
        return item;
    }

    private void follow() {
        if (getScene() != null) {
            document.marks().readAll();
            pause.play();
        }
    }

    /** Filters in the background, one run at a time. */
    private void refresh() {
        if (getScene() == null) {
            return;
        }
        if (filtering) {
            pause.play();
            return;
        }
        List<Discussion> all = document.marks().all().stream()
                .filter(each -> listed.test(each.mark().kind()))
                .toList();
        Query query = Query.ofTyped(filter.getText());
        hideResolved.setVisible(all.stream().anyMatch(Discussion::isResolved));
        boolean withResolved = !hideResolved.isSelected();
        filtering = true;
        document.context()
                .computing()
                .run(
                        () -> all.stream()
                                .filter(each -> withResolved || !each.isResolved())
                                .filter(each -> query.isEmpty()
                                        || !query.findIn(each.words()).isEmpty())
                                .toList(),
                        found -> show(found, all.size()),
                        reason -> show(all, all.size()));
    }

    private void show(List<Discussion> found, int total) {
        filtering = false;
        filling = true;
        Optional<Discussion> chosen =
                Optional.ofNullable(list.getSelectionModel().getSelectedItem());
        if (!list.getItems().equals(found)) {
            list.getItems().setAll(found);
            chosen.flatMap(before -> found.stream()
                            .filter(now -> now.page().equals(before.page())
                                    && now.mark().id() == before.mark().id())
                            .findAny())
                    .ifPresent(list.getSelectionModel()::select);
        } else {
            list.refresh();
        }
        filling = false;
        boolean listing = document.marks().isListing();
        long unknown = listing ? 0 : document.marks().pagesUnknown();
        empty.setText(total > 0 ? "No matching annotations." : listing ? "Loading…" : ifNone);
        count.setText((found.size() < total ? String.format(Locale.ENGLISH, "%,d of ", found.size()) : "")
                + Sentences.count(total, "annotation")
                + (listing ? " so far" : unknown > 0 ? ", without " + Sentences.count(unknown, "page") : ""));
    }

    private final class Row extends ListCell<Discussion> {

        @Override
        protected void updateItem(@Nullable Discussion discussion, boolean isEmpty) {
            super.updateItem(discussion, isEmpty);
            if (isEmpty || discussion == null) {
                setGraphic(null);
                return;
            }
            Mark mark = discussion.mark();
            Pages pages = document.pages();
            Label heading = Bylines.label();
            heading.setText(Stream.of(
                            pages.positionOf(discussion.page()).stream()
                                    .mapToObj(at -> "Page " + pages.captionAt(at))
                                    .findAny()
                                    .orElse(""),
                            mark.kind().title(),
                            mark.comment().author(),
                            discussion.isResolved() ? "Resolved" : "")
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(" · ")));
            heading.setGraphic(mark.kind().hasColour() ? new Circle(4, MarkPainter.colourOf(mark.colour())) : null);
            VBox lines = new VBox(heading);
            if (discussion.isResolved()) {
                lines.getStyleClass().add("resolved");
            }
            add(lines, mark.quote(), "quote");
            add(lines, mark.comment().text(), "said");
            discussion.replies().stream()
                    .limit(MOST_REPLIES_SHOWN)
                    .forEach(reply -> add(
                            lines,
                            (reply.comment().author().isEmpty()
                                            ? ""
                                            : reply.comment().author() + ": ")
                                    + reply.comment().text(),
                            "reply"));
            int more = discussion.replies().size() - MOST_REPLIES_SHOWN;
            add(lines, more > 0 ? "and " + more + " more" : "", "reply");
            setGraphic(lines);
            setAccessibleText(heading.getText() + " " + Sentences.start(discussion.words(), LONGEST_SHOWN));
        }

        private void add(VBox lines, String text, String styleClass) {
            if (!text.isBlank()) {
                Label line = new Label(Sentences.oneLine(Sentences.start(text, LONGEST_SHOWN))
                        + (text.length() > LONGEST_SHOWN ? "…" : ""));
                line.getStyleClass().add(styleClass);
                line.setWrapText(true);
                // A cell asks its graphic how tall it is without saying how wide.
                line.prefWidthProperty().bind(list.widthProperty().subtract(ROW_MARGINS));
                lines.getChildren().add(line);
            }
        }
    }
}
