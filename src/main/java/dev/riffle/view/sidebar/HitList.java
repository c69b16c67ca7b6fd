package dev.riffle.view.sidebar;

import dev.riffle.document.text.DocumentText;
import dev.riffle.document.text.Hit;
import dev.riffle.document.text.Search;
import dev.riffle.document.text.SearchResults;
import dev.riffle.model.text.PlainText;
import dev.riffle.view.page.PageView;
import java.util.Collections;
import javafx.collections.ObservableListBase;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A search's hits with their context. It holds no row for a hit that is out of sight. */
public final class HitList extends VBox {
    private static final double ROW_HEIGHT = 60;

    /** Each number is the index of a hit. */
    private static final class Rows extends ObservableListBase<Integer> {
        private int size;

        void resize(int next) {
            int before = size;
            size = next;
            beginChange();
            if (next > before) {
                nextAdd(before, next);
            } else if (next < before) {
                nextRemove(next, Collections.nCopies(before - next, 0));
            }
            endChange();
        }

        @Override
        public Integer get(int index) {
            return index;
        }

        @Override
        public int size() {
            return size;
        }
    }

    private final PageView pageView;
    private final Search search;
    private final Rows rows = new Rows();
    private final ListView<Integer> list = new ListView<>(rows);
    private final Label empty = new Label();
    private boolean following;

    public HitList(PageView pageView) {
        this.pageView = pageView;
        this.search = pageView.document().search();
        getStyleClass().add("list-pane");
        getChildren().add(list);
        setVgrow(list, Priority.ALWAYS);
        empty.getStyleClass().add("empty");
        list.setPlaceholder(empty);
        list.setAccessibleText("Search hits");
        list.setFixedCellSize(ROW_HEIGHT);
        list.setCellFactory(view -> new HitCell());
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> Lists.passOn(event, pageView));
        list.getSelectionModel().selectedIndexProperty().subscribe((before, now) -> {
            if (!following
                    && now.intValue() >= 0
                    && now.intValue() < search.results().total()) {
                search.select(search.results().get(now.intValue()));
            }
        });
        pageView.document().on(Search.Changed.class, changed -> refresh());
        pageView.document().on(DocumentText.DetailsChanged.class, changed -> refresh());
        sceneProperty().subscribe(scene -> refresh());
    }

    @Override
    public void requestFocus() {
        list.requestFocus();
    }

    private void refresh() {
        if (getScene() == null) {
            return;
        }
        SearchResults results = search.results();
        empty.setText(
                results.query().isEmpty()
                        ? "Hits appear here when you search."
                        : results.pagesLeft() > 0 ? "Searching…" : "No hits.");
        following = true;
        rows.resize(results.total());
        Lists.mark(
                list,
                list.getSelectionModel(),
                search.current().map(results::indexOf).orElse(-1),
                list::scrollTo);
        following = false;
        list.lookupAll(".list-cell").forEach(cell -> ((HitCell) cell).fill());
    }

    private final class HitCell extends ListCell<Integer> {
        private final HitText text = new HitText();

        HitCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Integer index, boolean isEmpty) {
            super.updateItem(index, isEmpty);
            fill();
        }

        /** The hit behind a row changes while hits on earlier pages stream in. */
        void fill() {
            Integer index = getItem();
            if (isEmpty() || index == null || index >= search.results().total()) {
                setGraphic(null);
                return;
            }
            Hit found = search.results().get(index);
            text.show(
                    pageView.appearance().pages().captionAt(found.position()),
                    search.context(found).orElse(new PlainText.Context("", "…", "")));
            setAccessibleText(text.getAccessibleText());
            setGraphic(text);
        }
    }
}
