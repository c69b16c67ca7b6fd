package dev.riffle.app.read;

import dev.riffle.app.actions.Action;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.document.facts.ReadersBookmarks;
import dev.riffle.model.PageId;
import dev.riffle.model.Sentences;
import dev.riffle.model.layout.Anchor;
import dev.riffle.model.layout.ReadersBookmark;
import dev.riffle.view.sidebar.BookmarkList;
import java.util.Comparator;
import java.util.Optional;

/** What the actions for the reader's own bookmarks do. */
public record BookmarkActions(WindowContext window) {
    public void defineAll() {
        window.on(Action.BOOKMARK, BookmarkActions::toggle);
        window.check(Action.BOOKMARK, pane -> ofCurrentPage(pane).isPresent());
        window.on(Action.NEXT_BOOKMARK, pane -> step(pane, 1));
        window.on(Action.PREVIOUS_BOOKMARK, pane -> step(pane, -1));
        window.greyUnless(
                pane -> !pane.document().bookmarks().all().isEmpty(), Action.NEXT_BOOKMARK, Action.PREVIOUS_BOOKMARK);
    }

    private static void toggle(DocumentPane pane) {
        ReadersBookmarks bookmarks = pane.document().bookmarks();
        int position = pane.position();
        String page = "page " + pane.document().pages().nameAt(position);
        Optional<ReadersBookmark> present = ofCurrentPage(pane);
        double down = pane.pageView()
                .navigator()
                .place()
                .filter(top -> top.position() == position)
                .map(Anchor::down)
                .orElse(0.0);
        if (present.isPresent()) {
            bookmarks.remove(position);
            PageId id = pane.document().pages().get(position).id();
            pane.status()
                    .offer(
                            "Removed the bookmark of " + page + ".",
                            "Undo",
                            () -> pane.document()
                                    .pages()
                                    .positionOf(id)
                                    .ifPresent(
                                            now -> bookmarks.put(present.get().at(now))));
        } else if (bookmarks.put(new ReadersBookmark(position, down, ""))) {
            pane.status()
                    .offer(
                            "Bookmarked " + page + ". The file is not changed.",
                            "Show bookmarks",
                            () -> pane.showPanel(Action.OUTLINE));
        } else {
            pane.status().say("A file can have at most " + Sentences.count(ReadersBookmark.MOST, "bookmark") + ".");
        }
    }

    /** It goes round at either end. */
    private static void step(DocumentPane pane, int direction) {
        int count = pane.document().pages().count();
        pane.document().bookmarks().all().stream()
                .min(Comparator.comparingInt(
                        bookmark -> Math.floorMod(direction * (bookmark.position() - pane.position()) - 1, count)))
                .ifPresentOrElse(
                        bookmark -> {
                            pane.showOverview(false);
                            BookmarkList.goTo(bookmark, pane.pageView());
                        },
                        () -> pane.status()
                                .mention("There are no bookmarks yet. " + Action.BOOKMARK.keyOrName() + " adds one."));
    }

    private static Optional<ReadersBookmark> ofCurrentPage(DocumentPane pane) {
        return pane.document().bookmarks().all().stream()
                .filter(bookmark -> bookmark.position() == pane.position())
                .findAny();
    }
}
