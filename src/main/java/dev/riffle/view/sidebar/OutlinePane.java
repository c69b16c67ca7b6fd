package dev.riffle.view.sidebar;

import static java.util.Objects.requireNonNull;

import dev.riffle.document.Document;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.text.DocumentOutline;
import dev.riffle.model.Outline;
import dev.riffle.model.Pages;
import dev.riffle.model.Target;
import dev.riffle.model.text.Query;
import dev.riffle.view.Buttons;
import dev.riffle.view.page.PageView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A document's table of contents, with a filter and the means to edit it. It follows the current page. */
public final class OutlinePane extends VBox {
    private final Document document;
    private final PageView pageView;
    private final TextField filter = new TextField();
    private final TreeView<Outline.Entry> tree = new TreeView<>();
    private final Label empty = new Label();
    private final BookmarkBar bar;
    private final BookmarkList bookmarks;
    private Outline outline = Outline.NONE;

    /** By the entries' indexes. Null for those that the filter hides. */
    private List<@Nullable TreeItem<Outline.Entry>> items = List.of();

    private Pages builtFor = Pages.NONE;
    private boolean filtered;
    private boolean following;

    public OutlinePane(PageView pageView) {
        this.document = pageView.document();
        this.pageView = pageView;
        bar = new BookmarkBar(pageView, this);
        bookmarks = new BookmarkList(pageView);
        tree.setOnContextMenuRequested(
                event -> bar.menu().show(getScene().getWindow(), event.getScreenX(), event.getScreenY()));
        empty.setMaxHeight(Double.MAX_VALUE);
        setVgrow(empty, Priority.ALWAYS);
        getStyleClass().add("list-pane");
        filter.setPromptText("Filter");
        filter.setAccessibleText("Filter the outline");
        tree.setAccessibleText("Outline");
        tree.setShowRoot(false);
        tree.setCellFactory(view -> new EntryCell());
        empty.getStyleClass().add("empty");
        setVgrow(tree, Priority.ALWAYS);

        filter.textProperty().subscribe((before, now) -> rebuild());
        filter.addEventFilter(KeyEvent.KEY_PRESSED, this::filterKey);
        tree.getSelectionModel().selectedItemProperty().subscribe((before, now) -> {
            // Folding a branch moves the selection to it, but the reader has not asked to go there.
            boolean byFolding = before != null && now != null && tree.getRow(before) < 0;
            if (!following
                    && !byFolding
                    && now != null
                    && now.getValue().target().orElse(null) instanceof Target.Destination place) {
                pageView.follow(place);
            }
        });
        tree.addEventFilter(KeyEvent.KEY_PRESSED, this::treeKey);
        pageView.navigator().positionProperty().subscribe((before, now) -> followThePage());
        sceneProperty().subscribe(scene -> {
            refresh();
            followThePage();
        });
        document.on(DocumentOutline.Changed.class, changed -> refresh());
        document.on(DocumentEvent.PagesChanged.class, changed -> refresh());
    }

    @Override
    public void requestFocus() {
        filter.requestFocus();
    }

    /** Adds a bookmark for the place that is being read, and asks for its title. */
    public void addBookmark() {
        bar.add();
    }

    private OptionalInt indexOf(@Nullable TreeItem<Outline.Entry> item) {
        return IntStream.of(items.indexOf(item))
                .filter(at -> item != null && at >= 0)
                .findAny();
    }

    OptionalInt selectedRow() {
        return indexOf(tree.getSelectionModel().getSelectedItem());
    }

    /** Selects the entry at an index, or the last one if the index is past the end, and gives the tree the keyboard. */
    void selectRow(int index) {
        filter.clear();
        TreeItem<Outline.Entry> item = items.isEmpty() ? null : items.get(Math.min(index, items.size() - 1));
        if (item != null) {
            Stream.iterate(item.getParent(), Objects::nonNull, TreeItem::getParent)
                    .forEach(above -> above.setExpanded(true));
            quietly(() -> Lists.mark(tree, tree.getSelectionModel(), tree.getRow(item), tree::scrollTo));
            tree.requestFocus();
        }
    }

    private void refresh() {
        if (getScene() != null) {
            document.outline()
                    .get()
                    .filter(known -> !known.equals(outline) || !document.pages().equals(builtFor))
                    .ifPresent(known -> {
                        outline = known;
                        builtFor = document.pages();
                        rebuild();
                    });
        }
    }

    /** An entry stays if it matches, and so do those above it. Branches stay open across a reload. */
    private void rebuild() {
        Set<String> open = items.stream()
                .filter(item -> item != null && item.isExpanded())
                .map(item -> requireNonNull(item).getValue().title())
                .collect(Collectors.toSet());
        Query query = new Query(filter.getText(0, Math.min(filter.getLength(), Query.LONGEST)), Set.of());
        TreeItem<Outline.Entry> root = new TreeItem<>();
        List<@Nullable TreeItem<Outline.Entry>> made =
                new ArrayList<>(Collections.nCopies(outline.entries().size(), null));
        List<Integer> path = new ArrayList<>();
        for (int at = 0; at < made.size(); at++) {
            Outline.Entry entry = outline.entries().get(at);
            path.subList(Math.min(entry.depth(), path.size()), path.size()).clear();
            path.add(at);
            if (query.isEmpty() || !query.findIn(entry.title()).isEmpty()) {
                attach(
                        path,
                        root,
                        made,
                        item -> !query.isEmpty() || item.open() || (!filtered && open.contains(item.title())));
            }
        }
        filtered = !query.isEmpty();
        items = made;
        quietly(() -> tree.setRoot(root));
        empty.setText(
                outline.entries().isEmpty()
                        ? (document.outline().hasFailed()
                                ? "The outline could not be read."
                                : "This document has no outline.")
                        : "No results.");
        List<Node> parts = outline.entries().isEmpty()
                ? List.of(bookmarks, empty, bar)
                : List.of(bookmarks, filter, root.isLeaf() ? empty : tree, bar);
        getChildren().retainAll(parts);
        parts.stream()
                .filter(part -> !getChildren().contains(part))
                .forEach(part -> getChildren().add(parts.indexOf(part), part));
        followThePage();
    }

    private void attach(
            List<Integer> path,
            TreeItem<Outline.Entry> root,
            List<@Nullable TreeItem<Outline.Entry>> made,
            Predicate<Outline.Entry> isOpen) {
        TreeItem<Outline.Entry> parent = root;
        for (int index : path) {
            TreeItem<Outline.Entry> item = made.get(index);
            if (item == null) {
                item = new TreeItem<>(outline.entries().get(index));
                item.setExpanded(isOpen.test(item.getValue()));
                made.set(index, item);
                parent.getChildren().add(item);
            }
            parent = item;
        }
    }

    /** Marks the current entry, or the nearest above it that is not folded away. One that starts on this page stays marked. */
    private void followThePage() {
        Pages pages = document.pages();
        int position = pageView.navigator().position();
        TreeItem<Outline.Entry> marked = tree.getSelectionModel().getSelectedItem();
        if (getScene() == null
                || (marked != null && marked.getValue().positionIn(pages).orElse(-1) == position)) {
            return;
        }
        OptionalInt index = outline.entryAt(position, pages);
        TreeItem<Outline.Entry> item = index.isPresent() ? items.get(index.getAsInt()) : null;
        for (TreeItem<Outline.Entry> above = item;
                above != null && above.getParent() != null;
                above = above.getParent()) {
            item = above.isExpanded() ? item : above;
        }
        int row = item == null ? -1 : tree.getRow(item);
        quietly(() -> Lists.mark(tree, tree.getSelectionModel(), row, tree::scrollTo));
    }

    private void quietly(Runnable change) {
        following = true;
        change.run();
        following = false;
    }

    private void filterKey(KeyEvent event) {
        if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.ENTER) {
            event.consume();
            tree.requestFocus();
            // Go to a leaf, since a branch may be shown only because something beneath it matches.
            IntStream.range(0, tree.getExpandedItemCount())
                    .filter(row -> !filtered || tree.getTreeItem(row).isLeaf())
                    .findFirst()
                    .ifPresent(tree.getSelectionModel()::clearAndSelect);
        } else if (event.getCode() == KeyCode.ESCAPE && filter.getLength() > 0) {
            event.consume();
            filter.clear();
        }
    }

    private void treeKey(KeyEvent event) {
        TreeItem<Outline.Entry> item = tree.getSelectionModel().getSelectedItem();
        if (event.getCode() == KeyCode.ENTER && item != null) {
            event.consume();
            item.getValue().target().ifPresent(pageView::follow);
            pageView.requestFocus();
        } else if ((event.getCode().isLetterKey() || event.getCode().isDigitKey())
                && !event.isShortcutDown()
                && !event.isAltDown()) {
            // The letter itself comes as the next event, which the filter then gets.
            event.consume();
            filter.requestFocus();
            filter.end();
        } else {
            bar.key(event);
            if (!event.isConsumed()) {
                Lists.passOn(event, pageView);
            }
        }
    }

    private final class EntryCell extends TreeCell<Outline.Entry> {
        private final Label page = new Label();

        EntryCell() {
            page.getStyleClass().add("page-name");
            page.setManaged(false);
            // As wide as the tree, with long titles cut short, rather than as wide as the title.
            setPrefWidth(0);
            addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
                boolean onArrow =
                        getDisclosureNode() != null && getDisclosureNode().isHover();
                boolean selectionDoesIt = !isSelected()
                        && getItem() != null
                        && getItem().target().orElse(null) instanceof Target.Destination;
                if (getItem() != null && event.isPrimaryButtonDown() && !onArrow && !selectionDoesIt) {
                    getItem().target().ifPresent(pageView::follow);
                }
            });
            setOnDragDetected(event -> startFullDrag());
            setOnMouseDragOver(event ->
                    showDrop(Optional.of(dropAt(event.getY())).filter(any -> getItem() != null && !isSelected())));
            setOnMouseDragExited(event -> showDrop(Optional.empty()));
            setOnMouseDragReleased(event -> {
                showDrop(Optional.empty());
                indexOf(getTreeItem()).ifPresent(target -> bar.drop(target, dropAt(event.getY())));
            });
        }

        private BookmarkBar.Drop dropAt(double y) {
            return y < getHeight() / 4
                    ? BookmarkBar.Drop.BEFORE
                    : y > getHeight() * 3 / 4 ? BookmarkBar.Drop.AFTER : BookmarkBar.Drop.INTO;
        }

        private void showDrop(Optional<BookmarkBar.Drop> where) {
            for (BookmarkBar.Drop each : BookmarkBar.Drop.values()) {
                pseudoClassStateChanged(
                        PseudoClass.getPseudoClass("drop-" + each.name().toLowerCase(Locale.ROOT)),
                        where.equals(Optional.of(each)));
            }
        }

        @Override
        protected void updateItem(Outline.@Nullable Entry entry, boolean isEmpty) {
            super.updateItem(entry, isEmpty);
            Pages pages = document.pages();
            OptionalInt position = entry == null ? OptionalInt.empty() : entry.positionIn(pages);
            setText(entry == null ? null : entry.title());
            page.setText(position.isPresent() ? pages.nameAt(position.getAsInt()) : "");
            setTooltip(
                    entry == null
                            ? null
                            : Buttons.tooltip(
                                    entry.target().flatMap(Target::caption).orElse(entry.title())));
        }

        @Override
        protected void layoutChildren() {
            super.layoutChildren();
            if (!getChildren().contains(page)) {
                getChildren().add(page);
                page.applyCss();
            }
            page.resizeRelocate(getWidth() - snappedRightInset(), 0, snappedRightInset(), getHeight());
        }
    }
}
