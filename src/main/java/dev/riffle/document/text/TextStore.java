package dev.riffle.document.text;

import dev.riffle.jobs.Contents;
import dev.riffle.model.PageId;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The text of the pages that have been searched, so that the next search needs no engine. It fills up, and then keeps what it has. */
final class TextStore {
    /** About 12,000 pages of a book. */
    private static final long MOST_CHARS = 32L << 20;

    private final Map<PageId, String> texts = new HashMap<>();
    private final Set<PageId> unreadable = new HashSet<>();
    private long chars;

    Optional<String> get(PageId page) {
        return Optional.ofNullable(texts.get(page));
    }

    void put(PageId page, String text) {
        if (chars + text.length() <= MOST_CHARS && texts.putIfAbsent(page, text) == null) {
            chars += text.length();
        }
    }

    /** So that a page that crashes does not do so at every keystroke. */
    void markUnreadable(PageId page) {
        unreadable.add(page);
    }

    boolean isUnreadable(PageId page) {
        return unreadable.contains(page);
    }

    void keepOnly(Contents contents) {
        texts.keySet().removeIf(page -> !contents.has(page));
        unreadable.removeIf(page -> !contents.has(page));
        chars = texts.values().stream().mapToLong(String::length).sum();
    }
}
