package dev.riffle.view.sidebar;

import dev.riffle.document.Document;
import dev.riffle.document.facts.ReadersBookmarks;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.model.Sentences;
import dev.riffle.model.layout.Anchor;
import dev.riffle.model.layout.ReadersBookmark;
import dev.riffle.view.Buttons;
import dev.riffle.view.page.PageView;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The reader's own bookmarks, above the outline. It takes no room while there are none. */
public final class BookmarkList extends ListPane<ReadersBookmark> {
    private static final int MOST_ROWS = 6;

    /** In layout pixels. */
    private static final double ROW = 26;

    private final PageView pageView;
    private final Document document;
    private final TextField title = new TextField();

    BookmarkList(PageView pageView) {
        super("My bookmarks", pageView, KeyCode.ENTER, KeyCode.F2, KeyCode.DELETE, KeyCode.BACK_SPACE);
        this.pageView = pageView;
        document = pageView.document();
        Label heading = new Label("My bookmarks");
        heading.getStyleClass().add("heading");
        title.setAccessibleText("Name of the bookmark");
        title.managedProperty().bind(title.visibleProperty());
        title.setVisible(false);
        getChildren().add(0, heading);
        getChildren().add(title);
        getStyleClass().add("bookmarks");
        setMinHeight(USE_PREF_SIZE);
        managedProperty().bind(visibleProperty());
        list.setFixedCellSize(ROW);
        Stream.of(ReadersBookmarks.Changed.class, DocumentEvent.PagesChanged.class)
                .forEach(kind -> document.on(kind, event -> refresh()));
        refresh();
    }

    public static void goTo(ReadersBookmark bookmark, PageView pageView) {
        pageView.navigator().remember();
        pageView.navigator().goTo(new Anchor(bookmark.position(), 0.5, bookmark.down(), 0, 0));
    }

    @Override
    protected ListCell<ReadersBookmark> newCell() {
        return new Row();
    }

    @Override
    protected void use(ReadersBookmark row, KeyEvent key) {
        switch (key.getCode()) {
            case ENTER -> goTo(row, pageView);
            case F2 -> rename(row);
            default -> document.bookmarks().remove(row.position());
        }
    }

    private void refresh() {
        title.setVisible(false);
        list.getItems().setAll(document.bookmarks().all());
        list.setPrefHeight(ROW * Math.min(list.getItems().size(), MOST_ROWS) + 2);
        setVisible(!list.getItems().isEmpty());
    }

    private void rename(ReadersBookmark bookmark) {
        title.setText(bookmark.title());
        title.setPromptText("Name");
        title.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                String typed = Sentences.start(Sentences.oneLine(title.getText()), ReadersBookmark.LONGEST_TITLE);
                document.bookmarks()
                        .put(
                                event.getCode() == KeyCode.ENTER
                                        ? new ReadersBookmark(bookmark.position(), bookmark.down(), typed)
                                        : bookmark);
                pageView.requestFocus();
            }
        });
        title.setVisible(true);
        title.applyCss();
        title.requestFocus();
    }

    private final class Row extends ListCell<ReadersBookmark> {
        private final Label name = new Label();
        private final HBox line = new HBox(
                name,
                Buttons.icon(Feather.EDIT_2, "Rename  (F2)", () -> rename(getItem())),
                Buttons.icon(
                        Feather.X,
                        "Remove  (Del)",
                        () -> document.bookmarks().remove(getItem().position())));

        Row() {
            name.setMaxWidth(Double.MAX_VALUE);
            name.setGraphic(new FontIcon(Feather.BOOKMARK));
            HBox.setHgrow(name, Priority.ALWAYS);
            setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(bookmark -> goTo(bookmark, pageView)));
        }

        @Override
        protected void updateItem(@Nullable ReadersBookmark bookmark, boolean isEmpty) {
            super.updateItem(bookmark, isEmpty);
            setGraphic(bookmark == null ? null : line);
            if (bookmark != null) {
                String page = document.pages().nameAt(document.pages().clamp(bookmark.position()));
                name.setText(bookmark.title().isEmpty() ? "Page " + page : bookmark.title() + " · " + page);
            }
        }
    }
}
