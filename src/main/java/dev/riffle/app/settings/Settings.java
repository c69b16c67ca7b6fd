package dev.riffle.app.settings;

import dev.riffle.model.layout.ReadersBookmark;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** All that is remembered. Options are text, by name. The most recent file comes first. Bookmarks are by a file's path, and outlast the list of recent files. */
public record Settings(
        Map<String, String> options, List<Recent> recent, OpenTabs tabs, Map<String, List<ReadersBookmark>> bookmarks) {
    public static final Settings DEFAULTS = new Settings(Map.of(), List.of(), OpenTabs.NONE, Map.of());
    static final int MOST_RECENT = 300;

    public Settings {
        options = Map.copyOf(options);
        bookmarks = Map.copyOf(bookmarks);
        recent = recent.stream().limit(MOST_RECENT).toList();
    }

    Settings with(String option, String value) {
        Map<String, String> changed = new HashMap<>(options);
        changed.put(option, value);
        return new Settings(changed, recent, tabs, bookmarks);
    }

    Settings with(Recent file) {
        return new Settings(
                options,
                Stream.concat(
                                Stream.of(file),
                                recent.stream().filter(other -> !other.path().equals(file.path())))
                        .toList(),
                tabs,
                bookmarks);
    }

    Settings with(OpenTabs open) {
        return new Settings(options, recent, open, bookmarks);
    }

    Settings with(String path, List<ReadersBookmark> ofFile) {
        Map<String, List<ReadersBookmark>> changed = new HashMap<>(bookmarks);
        changed.compute(path, (same, before) -> ofFile.isEmpty() ? null : ofFile);
        return new Settings(options, recent, tabs, changed);
    }

    Settings withoutRecent() {
        return new Settings(options, List.of(), OpenTabs.NONE, bookmarks);
    }

    /** Applies the difference between two lists of a file's bookmarks. */
    Settings replacing(String path, List<ReadersBookmark> before, List<ReadersBookmark> now) {
        SortedMap<Integer, ReadersBookmark> byPosition = new TreeMap<>();
        Stream.concat(
                        bookmarks.getOrDefault(path, List.of()).stream()
                                .filter(kept -> now.contains(kept) || !before.contains(kept)),
                        now.stream().filter(added -> !before.contains(added)))
                .forEach(bookmark -> byPosition.put(bookmark.position(), bookmark));
        return with(path, List.copyOf(byPosition.values()));
    }
}
