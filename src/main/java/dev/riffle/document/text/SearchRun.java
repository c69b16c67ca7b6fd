package dev.riffle.document.text;

import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.Workbench;
import dev.riffle.model.PageId;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One query's way through the pages: stored text on a background thread, and the rest through the pool. */
final class SearchRun implements TextSteps.Listener<SearchRun.Found>, AutoCloseable {
    record Found(String text, int hits) {}

    /** A few milliseconds of matching, after which a newer query gets its turn. */
    private static final int STORED_PAGES_AT_A_TIME = 400;

    private final Workbench bench;
    private final Contents contents;
    private final TextStore store;
    private final SearchResults results;
    private final Runnable onChange;
    private final BulkJob bulk;

    SearchRun(Workbench bench, TextStore store, SearchResults results, Runnable onChange) {
        this.bench = bench;
        this.contents = bench.contents();
        this.store = store;
        this.results = results;
        this.onChange = onChange;
        this.bulk = bench.startBulk("search");
    }

    void start() {
        results.order().filter(position -> store.isUnreadable(id(position))).forEach(results::unreadable);
        Map<Boolean, List<Integer>> byStored = results.order()
                .filter(position -> !store.isUnreadable(id(position)))
                .boxed()
                .collect(Collectors.partitioningBy(
                        position -> store.get(id(position)).isPresent()));
        searchStored(byStored.getOrDefault(true, List.of()));
        TextSteps.add(
                bulk,
                contents,
                byStored.getOrDefault(false, List.of()).stream().mapToInt(position -> position),
                this::search,
                this);
    }

    @Override
    public void read(int position, Found found) {
        if (bench.contents().has(id(position))) {
            store.put(id(position), found.text());
        }
        results.searched(position, found.hits(), !found.text().isBlank());
        changed();
    }

    @Override
    public void failed(int position, String reason) {
        store.markUnreadable(id(position));
        results.unreadable(position);
        changed();
    }

    @Override
    public void putOff(int position) {
        results.putOff(position);
        changed();
    }

    @Override
    public void close() {
        bulk.close();
    }

    private void searchStored(List<Integer> positions) {
        if (positions.isEmpty() || bulk.isStopped()) {
            return;
        }
        List<Integer> now = positions.subList(0, Math.min(STORED_PAGES_AT_A_TIME, positions.size()));
        List<String> texts =
                now.stream().map(position -> store.get(id(position)).orElse("")).toList();
        bench.thinking()
                .run(
                        () -> texts.parallelStream().map(this::search).toList(),
                        found -> {
                            searchStored(positions.subList(now.size(), positions.size()));
                            IntStream.range(0, now.size()).forEach(at -> read(now.get(at), found.get(at)));
                        },
                        reason -> positions.forEach(position -> failed(position, reason)));
    }

    private Found search(String text) {
        return new Found(text, results.query().findIn(text).size());
    }

    private void changed() {
        if (results.pagesLeft() == 0) {
            bulk.close();
        }
        onChange.run();
    }

    private PageId id(int position) {
        return contents.pages().get(position).id();
    }
}
