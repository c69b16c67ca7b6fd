package dev.riffle.model.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a draft says about its outline. {@link EditedOutline} joins that with what its files say.
 *
 * @param titles of the inserted files that get a bookmark
 * @param listed the files whose outlines the entries stand for. Those of the others are as the files have them.
 */
public record Bookmarks(Map<Integer, String> titles, Set<Integer> listed, List<Bookmark> entries) {
    public static final Bookmarks NONE = new Bookmarks(Map.of(), Set.of(), List.of());

    public Bookmarks {
        titles = Map.copyOf(titles);
        listed = Set.copyOf(listed);
        entries = List.copyOf(entries);
    }

    Bookmarks with(int file, String title) {
        Map<Integer, String> more = new HashMap<>(titles);
        more.put(file, title);
        return title.isEmpty() ? this : new Bookmarks(more, listed, entries);
    }

    /**
     * The edit that replaces the entries, which then also stand for these files' outlines. It holds only the stretch
     * that differs.
     */
    Edit.ChangeBookmarks changingTo(Set<Integer> files, List<Bookmark> others) {
        int most = Math.min(entries.size(), others.size());
        int same = 0;
        while (same < most && entries.get(same).equals(others.get(same))) {
            same++;
        }
        int sameAtEnd = 0;
        while (same + sameAtEnd < most
                && entries.get(entries.size() - 1 - sameAtEnd).equals(others.get(others.size() - 1 - sameAtEnd))) {
            sameAtEnd++;
        }
        return new Edit.ChangeBookmarks(
                files, same, entries.size() - same - sameAtEnd, others.subList(same, others.size() - sameAtEnd));
    }

    Bookmarks after(Edit.ChangeBookmarks change) {
        List<Bookmark> all = new ArrayList<>(entries);
        all.subList(change.from(), change.from() + change.removed()).clear();
        all.addAll(change.from(), change.inserted());
        return new Bookmarks(
                titles, Stream.concat(listed.stream(), change.files().stream()).collect(Collectors.toSet()), all);
    }
}
