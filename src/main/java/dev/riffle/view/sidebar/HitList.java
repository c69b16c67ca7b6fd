package dev.riffle.view.sidebar;

import dev.riffle.document.text.DocumentText;
import dev.riffle.document.text.Hit;
import dev.riffle.document.text.Search;
import dev.riffle.document.text.SearchResults;
import dev.riffle.model.text.PlainText;
import dev.riffle.view.page.PageView;
import java.util.Collections;
import javafx.collections.ObservableListBase;
import javafx.scene.control.ListCell;
import org.jspecify.annotations.Nullable;

/** A search's hits with their context. It holds no row for a hit that is out of sight. */
public final class HitList extends ListPane<Integer> {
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
    private boolean following;

    public HitList(PageView pageView) {
        super("Search results", pageView);
        this.pageView = pageView;
        list.setItems(rows);
        this.search = pageView.document().search();
        list.setFixedCellSize(ROW_HEIGHT);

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
    protected ListCell<Integer> newCell() {
        return new HitCell();
    }

    private void refresh() {
        if (getScene() == null) {
            return;
        }
        SearchResults results = search.results();
        empty.setText(
                results.query().isEmpty()
                        ? "Search results appear here."
                        : results.pagesLeft() > 0 ? "Searching…" : "No matches.");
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
