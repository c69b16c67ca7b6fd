package dev.riffle.app.find;

import dev.riffle.document.text.FilesSearch;
import dev.riffle.document.text.Hit;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.Sentences;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.text.PlainText;
import dev.riffle.view.Buttons;
import dev.riffle.view.sidebar.HitText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The results of a search of many files: a branch for each file that has a hit, or that could not be searched. */
final class FileHits extends TreeView<FileHits.Row> implements FilesSearch.Listener {
    sealed interface Row {}

    private record OfFile(Path file, int hits, String trouble) implements Row {}

    record OfHit(Path file, Hit hit, String pageName, PlainText.Context context) implements Row {}

    /** Further hits are only counted. Searching the file in its own tab lists them. */
    private static final int MOST_ROWS_OF_A_FILE = 100;

    private static final int MOST_ROWS = 20_000;

    /** A file with more hits starts folded, so that the names of the next files stay in sight. */
    private static final int FEW_HITS = 5;

    private final Runnable onProgress;
    private final List<TreeItem<Row>> rows = new ArrayList<>();
    private int hits;
    private String trouble = "";
    private int allRows;
    private long allHits;
    private int filesSearched;
    private int filesWithHits;
    private int filesSkipped;

    FileHits(Runnable onProgress, Consumer<OfHit> onHit, Consumer<Path> onFile) {
        super(new TreeItem<>());
        this.onProgress = onProgress;
        setShowRoot(false);
        setAccessibleText("Results by file");
        Consumer<TreeItem<Row>> choose = item -> {
            if (item.getValue() instanceof OfHit hit) {
                onHit.accept(hit);
            } else if (item.getValue() instanceof OfFile file && item.isLeaf()) {
                onFile.accept(file.file());
            } else {
                item.setExpanded(!item.isExpanded());
            }
        };
        setCellFactory(view -> new RowCell(choose));
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                Optional.ofNullable(getSelectionModel().getSelectedItem()).ifPresent(choose);
            }
        });
    }

    int filesSearched() {
        return filesSearched;
    }

    /** "14 hits in 3 files, 1 skipped". */
    String describe() {
        return (allHits == 0
                        ? "No matches"
                        : Sentences.count(allHits, "match") + " in " + Sentences.count(filesWithHits, "file"))
                + (filesSkipped == 0 ? "" : ", " + filesSkipped + " not fully searched");
    }

    @Override
    public void remark(Path file, String remark) {
        // The file's tab shows its remarks when it is opened.
    }

    @Override
    public void hit(Path file, Hit hit, String pageName, PlainText.Context context, List<Area> boxes) {
        if (hits++ == 0 || (rows.size() < MOST_ROWS_OF_A_FILE && allRows++ < MOST_ROWS)) {
            rows.add(new TreeItem<>(new OfHit(file, hit, pageName, context)));
        }
    }

    @Override
    public void problem(Path file, String reason) {
        trouble = trouble.isEmpty() ? "Skipped: " + reason : trouble;
    }

    @Override
    public void searched(Path file, int pagesWithoutText) {
        if (trouble.isEmpty() && pagesWithoutText > 0 && hits == 0) {
            trouble = "No matches, but there is no text on " + Sentences.count(pagesWithoutText, "page");
        }
        if (hits > 0 || !trouble.isEmpty()) {
            TreeItem<Row> branch = new TreeItem<>(new OfFile(file, hits, trouble));
            branch.getChildren().setAll(rows);
            branch.setExpanded(hits <= FEW_HITS || filesWithHits == 0);
            // Those with hits come first.
            getRoot()
                    .getChildren()
                    .add(hits > 0 ? filesWithHits++ : getRoot().getChildren().size(), branch);
        }
        allHits += hits;
        filesSkipped += trouble.isEmpty() ? 0 : 1;
        filesSearched++;
        rows.clear();
        hits = 0;
        trouble = "";
        onProgress.run();
    }

    private static final class RowCell extends TreeCell<Row> {
        /** For its arrow and its indent, in layout pixels. */
        private static final int MARGIN = 62;

        private final HitText context = new HitText();
        private final Label name = new Label();
        private final Label facts = new Label();
        private final VBox file = new VBox(name, facts);

        RowCell(Consumer<TreeItem<Row>> choose) {
            setPrefWidth(0);
            name.getStyleClass().add("name");
            name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
            facts.getStyleClass().add("facts");
            Stream.of(context, file)
                    .forEach(part ->
                            part.prefWidthProperty().bind(widthProperty().subtract(MARGIN)));
            setOnMouseClicked(event -> {
                if (getItem() != null
                        && event.getClickCount() == 1
                        && !(getDisclosureNode() != null && getDisclosureNode().isHover())) {
                    choose.accept(getTreeItem());
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean isEmpty) {
            super.updateItem(row, isEmpty);
            setGraphic(row == null ? null : row instanceof OfHit ? context : file);
            setTooltip(null);
            if (row instanceof OfHit hit) {
                context.show(hit.pageName(), hit.context());
            } else if (row instanceof OfFile of) {
                int listed = getTreeItem() == null
                        ? of.hits()
                        : getTreeItem().getChildren().size();
                name.setText(Sentences.oneLine(OpenFile.nameOf(of.file())));
                facts.setText(Stream.of(
                                of.hits() == 0
                                        ? ""
                                        : Sentences.count(of.hits(), "match")
                                                + (listed < of.hits() ? ", " + listed + " listed" : ""),
                                of.trouble())
                        .filter(fact -> !fact.isEmpty())
                        .collect(Collectors.joining(". ")));
                setTooltip(Buttons.tooltip(of.file() + "\n" + facts.getText()));
            }
        }
    }
}
