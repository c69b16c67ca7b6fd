package dev.riffle.document.facts;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.layout.ReadersBookmark;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The reader's own bookmarks, at most one a page. They follow their pages through edits, and are no edits themselves. */
public final class ReadersBookmarks {
    public record Changed() implements DocumentEvent {}

    private final DocumentContext context;

    /** Their positions mean nothing here. One whose page is deleted stays, for the sake of undo. */
    private final Map<PageId, ReadersBookmark> byPage = new HashMap<>();

    /** Those beyond the end of the file. It may be short only for now, as after a failed run of TeX. */
    private List<ReadersBookmark> beyond = List.of();

    public ReadersBookmarks(DocumentContext context) {
        this.context = context;
        context.events().on(DocumentEvent.PagesChanged.class, changed -> {
            if (changed.cause() == DocumentEvent.Cause.RELOADED) {
                restore(savedAmong(changed.before().savedContents().pages()));
            }
        });
    }

    public boolean has(PageId page) {
        return byPage.containsKey(page);
    }

    /** In the order of the pages. */
    public List<ReadersBookmark> all() {
        return among(context.contents().pages());
    }

    /** By the positions that their pages have in the saved file. */
    public List<ReadersBookmark> saved() {
        return byPage.isEmpty()
                ? beyond
                : savedAmong(context.copy().get().savedContents().pages());
    }

    private List<ReadersBookmark> savedAmong(Pages pages) {
        return Stream.concat(
                        among(pages).stream(), beyond.stream().filter(bookmark -> bookmark.position() >= pages.count()))
                .toList();
    }

    /** The document must be open. */
    public void restore(List<ReadersBookmark> saved) {
        Pages pages = context.copy().get().savedContents().pages();
        byPage.clear();
        beyond = saved.stream()
                .filter(bookmark -> bookmark.position() >= pages.count())
                .toList();
        saved.stream()
                .filter(bookmark -> bookmark.position() < pages.count())
                .forEach(bookmark -> byPage.put(pages.get(bookmark.position()).id(), bookmark));
        context.events().publish(new Changed());
    }

    /** Adds one, or replaces that of its page. Returns false if there are too many. */
    @CanIgnoreReturnValue
    public boolean put(ReadersBookmark bookmark) {
        PageId page = idAt(bookmark.position());
        if (!has(page) && byPage.size() >= ReadersBookmark.MOST) {
            return false;
        }
        byPage.put(page, bookmark);
        context.events().publish(new Changed());
        return true;
    }

    public void remove(int position) {
        byPage.remove(idAt(position));
        context.events().publish(new Changed());
    }

    private PageId idAt(int position) {
        return context.contents().pages().get(position).id();
    }

    private List<ReadersBookmark> among(Pages pages) {
        return byPage.entrySet().stream()
                .flatMap(entry -> pages.positionOf(entry.getKey()).stream().mapToObj(entry.getValue()::at))
                .sorted(Comparator.comparingInt(ReadersBookmark::position))
                .toList();
    }
}
