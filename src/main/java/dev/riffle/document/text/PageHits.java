package dev.riffle.document.text;

import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.Span;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Where one query's hits lie in the pages that were shown last. Views ask for them again at each event. */
final class PageHits {
    /** More than a list of hits has rows on screen, or its rows would push each other out for ever. */
    private static final int MOST_KEPT = 128;

    private static final int MOST_ASKED = 4;

    private final Query query;
    private final BackgroundQueue computing;
    private final Runnable onFound;

    /** By a page's raw text, the least recently used first. */
    private final Map<String, List<Span>> kept = new LinkedHashMap<>(16, 0.75f, true);

    private final Set<String> asked = new HashSet<>();

    PageHits(Query query, BackgroundQueue computing, Runnable onFound) {
        this.query = query;
        this.computing = computing;
        this.onFound = onFound;
    }

    /**
     * Plain words are found at once. A regular expression can take a third of a second on a page, so it is matched in
     * the background. Whoever gets nothing should ask again after {@code onFound} has run.
     */
    Optional<List<Span>> in(String chars) {
        if (!kept.containsKey(chars)) {
            find(chars);
        }
        return Optional.ofNullable(kept.get(chars));
    }

    private void find(String chars) {
        if (!query.isExpression()) {
            keep(chars, query.findIn(chars));
        } else if (asked.size() < MOST_ASKED && asked.add(chars)) {
            computing.run(() -> query.findIn(chars), hits -> answer(chars, hits), reason -> answer(chars, List.of()));
        }
    }

    private void answer(String chars, List<Span> hits) {
        asked.remove(chars);
        keep(chars, hits);
        onFound.run();
    }

    private void keep(String chars, List<Span> hits) {
        if (kept.size() == MOST_KEPT) {
            kept.remove(kept.keySet().iterator().next());
        }
        kept.put(chars, hits);
    }
}
