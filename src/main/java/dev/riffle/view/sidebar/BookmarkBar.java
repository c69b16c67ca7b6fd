package dev.riffle.view.sidebar;

import dev.riffle.document.Document;
import dev.riffle.document.text.DocumentOutline;
import dev.riffle.model.PageId;
import dev.riffle.model.Raster;
import dev.riffle.model.Sentences;
import dev.riffle.model.Target;
import dev.riffle.model.edit.Bookmark;
import dev.riffle.model.edit.EditedOutline;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.layout.Anchor;
import dev.riffle.view.Buttons;
import dev.riffle.view.Typing;
import dev.riffle.view.page.PageView;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.ObjIntConsumer;
import javafx.application.Platform;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Edits the bookmarks of an outline's tree: with its buttons, their menu and their keys, and by dragging. A row is named by its index. */
final class BookmarkBar extends VBox {
    /** Where a dragged row would go, beside the one under the pointer. */
    enum Drop {
        BEFORE,
        INTO,
        AFTER
    }

    private record Command(String name, Feather icon, KeyCodeCombination key, Runnable run) {}

    private final PageView pageView;
    private final Document document;
    private final OutlinePane pane;
    private final TextField title = new TextField();
    private final List<Command> commands = List.of(
            new Command("Add an entry for this page", Feather.PLUS, new KeyCodeCombination(KeyCode.INSERT), this::add),
            new Command("Rename", Feather.EDIT_2, new KeyCodeCombination(KeyCode.F2), () -> withRow(this::askForTitle)),
            new Command("Move up", Feather.ARROW_UP, withAlt(KeyCode.UP), () -> withRow(this::moveUp)),
            new Command("Move down", Feather.ARROW_DOWN, withAlt(KeyCode.DOWN), () -> withRow(this::moveDown)),
            new Command("Outdent", Feather.ARROW_LEFT, withAlt(KeyCode.LEFT), () -> withRow(this::moveOut)),
            new Command(
                    "Indent",
                    Feather.ARROW_RIGHT,
                    withAlt(KeyCode.RIGHT),
                    () -> withRow((outline, row) -> move(outline, row, row, outline.depthAt(row) + 1))),
            new Command(
                    "Delete",
                    Feather.TRASH_2,
                    new KeyCodeCombination(
                            System.getProperty("os.name").startsWith("Mac") ? KeyCode.BACK_SPACE : KeyCode.DELETE),
                    () -> withRow(this::delete)));

    /** Gives the title that is being typed to its row. */
    private Runnable keepTitle = () -> {};

    private boolean waitsToAdd;

    BookmarkBar(PageView pageView, OutlinePane pane) {
        this.pageView = pageView;
        this.pane = pane;
        document = pageView.document();
        HBox buttons = new HBox();
        commands.forEach(command -> buttons.getChildren()
                .add(Buttons.icon(
                        command.icon(), command.name() + "  (" + command.key().getDisplayText() + ")", command.run())));
        title.setAccessibleText("Title of the entry");
        title.setVisible(false);
        title.managedProperty().bind(title.visibleProperty());
        title.focusedProperty().subscribe(focused -> {
            if (!focused) {
                endRenaming();
            }
        });
        title.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                keepTitle = event.getCode() == KeyCode.ENTER ? keepTitle : () -> {};
                OptionalInt row = pane.selectedRow();
                endRenaming();
                row.ifPresent(pane::selectRow);
            } else if (Typing.isForWindow(event) && event.getCode() == KeyCode.S) {
                endRenaming();
            }
        });
        document.on(DocumentOutline.Changed.class, changed -> {
            if (waitsToAdd && !document.outline().hasFailed()) {
                Platform.runLater(this::add);
            }
            waitsToAdd = false;
        });
        getStyleClass().add("bookmark-bar");
        getChildren().addAll(title, buttons);
    }

    /** Adds a bookmark for the place at the top of the view. If the outline is still being read, that happens once it is. */
    void add() {
        endRenaming();
        Optional<EditedOutline> known = document.outline().forEditing();
        waitsToAdd = known.isEmpty();
        known.ifPresent(outline -> {
            int position = pageView.navigator().position();
            PageId page = document.pages().get(position).id();
            double down = pageView.navigator()
                    .place()
                    .filter(top -> top.position() == position)
                    .map(Anchor::down)
                    .orElse(0.0);
            Area top = Raster.of(pageView.appearance().pages().get(position), 1).toPage(Area.at(0, down));
            Target.Destination place = document.text()
                    .details(page)
                    .filter(details -> down > 0)
                    .map(details -> details.space().destination(page, top.left(), top.top()))
                    .orElse(new Target.Destination(page, OptionalDouble.empty(), OptionalDouble.empty()));
            int row = outline.gapFor(place);
            document.edit(outline.adding("Page " + document.pages().nameAt(position), place));
            pane.selectRow(row);
            withRow(this::askForTitle);
        });
    }

    void key(KeyEvent event) {
        commands.stream()
                .filter(command -> command.key().match(event))
                .findAny()
                .ifPresent(command -> {
                    event.consume();
                    command.run().run();
                });
    }

    ContextMenu menu() {
        return new ContextMenu(commands.stream()
                .map(command -> {
                    MenuItem item = new MenuItem(command.name(), new FontIcon(command.icon()));
                    item.setOnAction(event -> command.run().run());
                    return item;
                })
                .toArray(MenuItem[]::new));
    }

    void drop(int target, Drop where) {
        withRow((outline, row) -> move(
                outline,
                row,
                where == Drop.BEFORE ? target : outline.endOf(target),
                outline.depthAt(target) + (where == Drop.INTO ? 1 : 0)));
    }

    private void askForTitle(EditedOutline outline, int row) {
        String before = outline.rows().get(row).entry().title();
        keepTitle = () -> {
            String typed = Sentences.start(Sentences.oneLine(title.getText()), Bookmark.LONGEST_TITLE / 2);
            document.outline()
                    .forEditing()
                    .filter(now -> row < now.rows().size()
                            && now.rows().get(row).equals(outline.rows().get(row))
                            && !typed.isEmpty()
                            && !title.getText().equals(before))
                    .ifPresent(now -> document.edit(now.renaming(row, typed)));
        };
        title.setText(before);
        title.setVisible(true);
        title.applyCss();
        title.requestFocus();
        title.selectAll();
    }

    private void endRenaming() {
        Runnable keep = keepTitle;
        keepTitle = () -> {};
        title.setVisible(false);
        keep.run();
    }

    private void moveUp(EditedOutline outline, int row) {
        outline.lastBefore(row, outline.depthAt(row))
                .ifPresent(other -> move(outline, row, other, outline.depthAt(other)));
    }

    private void moveDown(EditedOutline outline, int row) {
        int next = outline.endOf(row);
        if (next < outline.rows().size() && outline.depthAt(next) == outline.depthAt(row)) {
            move(outline, row, outline.endOf(next), outline.depthAt(row));
        } else {
            moveOut(outline, row);
        }
    }

    private void moveOut(EditedOutline outline, int row) {
        outline.lastBefore(row, outline.depthAt(row) - 1)
                .ifPresent(parent -> move(outline, row, outline.endOf(parent), outline.depthAt(parent)));
    }

    private void move(EditedOutline outline, int row, int gap, int depth) {
        outline.moving(row, gap, depth).ifPresent(edit -> {
            document.edit(edit);
            pane.selectRow(outline.indexAfterMoving(row, gap));
        });
    }

    private void delete(EditedOutline outline, int row) {
        document.edit(outline.deleting(row));
        pane.selectRow(row);
    }

    private void withRow(ObjIntConsumer<EditedOutline> action) {
        OptionalInt row = pane.selectedRow();
        endRenaming();
        document.outline().forEditing().ifPresent(outline -> row.ifPresent(known -> action.accept(outline, known)));
    }

    private static KeyCodeCombination withAlt(KeyCode code) {
        return new KeyCodeCombination(code, KeyCombination.ALT_DOWN);
    }
}
