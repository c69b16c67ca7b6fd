package dev.riffle.app.tab;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.actions.Menus;
import dev.riffle.model.PageId;
import dev.riffle.model.Target;
import dev.riffle.model.mark.Tool;
import dev.riffle.view.TextClipboard;
import dev.riffle.view.mark.Markup;
import dev.riffle.view.thumbnail.Overview;
import java.util.List;
import java.util.OptionalDouble;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.input.ContextMenuEvent;

/** What the right button offers on a tab's pages, on its thumbnails and in its overview. */
final class ContextMenus {
    private final DocumentPane pane;
    private final Commands commands;
    private final DocumentTab.Links links;

    ContextMenus(DocumentPane pane, DocumentTab.Host host) {
        this.pane = pane;
        commands = host.window().commands();
        links = host.links();
    }

    void onPages(ContextMenuEvent event) {

        Menus.show(
                pane.pageView(),
                event,
                List.of(
                        pane.pageView().linkAtPointer().map(this::forLink).orElse(List.of()),
                        forMarking(new Point2D(event.getX(), event.getY())),
                        items(Action.COPY, Action.COPY_REGION, Action.SELECT_RECTANGLE, Action.SELECT_ALL, Action.FIND),
                        items(Action.BACK, Action.FORWARD, Action.BOOKMARK),
                        items(Action.SPLIT, Action.ZOOM_TO_AREA, Action.MEASURE_LENGTH, Action.PROPERTIES)));
    }

    /** The press has made the thumbnail's page the current one. */
    void onThumbnail(Node strip, ContextMenuEvent event) {
        PageId shown = pane.document()
                .pages()
                .get(pane.pageView().navigator().position())
                .id();
        MenuItem beside = Commands.menuItem(
                Action.SPLIT,
                "Show in other pane",
                () -> links.followBeside(
                        pane, new Target.Destination(shown, OptionalDouble.empty(), OptionalDouble.empty())));
        strip.requestFocus();
        Menus.show(strip, event, forPages(List.of(beside, commands.menuItem(Action.OVERVIEW))));
    }

    void inOverview(Overview overview, ContextMenuEvent event) {
        Menus.show(
                overview,
                event,
                forPages(items(Action.SELECT_ALL, Action.SELECT_ODD, Action.SELECT_EVEN, Action.SELECT_PAGES)));
    }

    private List<List<MenuItem>> forPages(List<MenuItem> last) {
        return List.of(
                items(Action.CUT_PAGES, Action.COPY, Action.PASTE_PAGES, Action.MOVE_TO, Action.DELETE_PAGES),
                items(Action.ROTATE_LEFT, Action.ROTATE_RIGHT, Action.CROP),
                items(Action.INSERT, Action.INSERT_BLANK, Action.EXTRACT, Action.BOOKMARK, Action.ADD_TO_OUTLINE),
                last);
    }

    private List<MenuItem> forLink(Target link) {
        return link instanceof Target.Web web
                ? List.of(Commands.menuItem(
                        Action.NEXT_LINK,
                        "Copy link address",
                        () -> TextClipboard.put(web.address().toString())))
                : link instanceof Target.Destination || link instanceof Target.OtherFile
                        ? List.of(Commands.menuItem(
                                Action.SPLIT, "Open link in other pane", () -> links.followBeside(pane, link)))
                        : List.of();
    }

    private List<MenuItem> forMarking(Point2D at) {
        Markup markup = pane.markup();
        if (markup.hasSelectedText()) {
            return items(Action.HIGHLIGHT, Action.UNDERLINE, Action.STRIKE_OUT, Action.REDACT_TEXT);
        }
        if (markup.selectAt(at)) {
            return List.of(
                    Commands.menuItem(Action.NOTE, "Edit comment", markup::writeOnSelected),
                    Commands.menuItem(Action.DELETE_PAGES, "Delete annotation", markup::deleteSelected));
        }
        return List.of(
                Commands.menuItem(Action.NOTE, () -> markup.placeAt(Tool.named("NOTE"), at)),
                Commands.menuItem(Action.TEXT_BOX, () -> markup.placeAt(Tool.named("TEXT_BOX"), at)),
                commands.menuItem(Action.SIGN));
    }

    private List<MenuItem> items(Action... actions) {
        return Menus.itemsOf(commands, actions);
    }
}
