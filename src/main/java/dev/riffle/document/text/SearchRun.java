package dev.riffle.document.text;

import dev.riffle.document.state.DocumentContext;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.model.Page;
import dev.riffle.model.text.PageBreaks;
import dev.riffle.model.text.RawText;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One query's way through the pages: stored text on background threads, and the rest through the pool. */
final class SearchRun implements TextSteps.Listener<SearchRun.Found>, AutoCloseable {
    /** The hits are missing if counting them would take too long. */
    record Found(String text, Optional<Integer> hits) {}

    /** A few milliseconds of matching, after which other work gets its turn. */
    private static final int STORED_PAGES_AT_A_TIME = 200;

    /** Ends the turn of a costly regular expression after fewer pages. */
    private static final Duration LONGEST_TURN = Duration.ofMillis(20);

    private final BackgroundQueue computing;
    private final Contents contents;
    private final DocumentText text;
    private final SearchResults results;
    private final Runnable onChange;
    private final BulkJob bulk;
    private final PageBreaks<Boolean> breaks;

    SearchRun(DocumentContext context, DocumentText text, SearchResults results, Runnable onChange) {
        this.computing = context.computing();
        this.contents = context.contents();
        this.text = text;
        this.results = results;
        this.onChange = onChange;
        this.breaks = PageBreaks.of(results.query(), contents.pages().count());
        this.bulk = context.jobs().startBulk("search", contents);
    }

    void start() {
        results.order().filter(position -> text.isUnreadable(page(position))).forEach(results::unreadable);
        Map<Boolean, List<Integer>> byStored = results.order()
                .filter(position -> !text.isUnreadable(page(position)))
                .boxed()
                .collect(Collectors.partitioningBy(
                        position -> text.stored(page(position)).isPresent()));
        Deque<Integer> stored = new ArrayDeque<>(byStored.getOrDefault(true, List.of()));
        for (int thread = 0; thread < computing.threads(); thread++) {
            searchStored(stored);
        }
        new TextSteps<>(bulk, contents, this)
                .add(text, byStored.getOrDefault(false, List.of()).stream().mapToInt(position -> position));
    }

    @Override
    public void read(int position, Found found) {
        text.store(page(position), found.text());
        // Its words may have been recognised meanwhile.
        Found now = text.wordsOn(page(position).id()).isPresent()
                ? text.stored(page(position))
                        .filter(stored -> !stored.equals(found.text()))
                        .map(this::resultOf)
                        .orElse(found)
                : found;
        now.hits()
                .ifPresentOrElse(
                        hits -> results.searched(position, hits, !RawText.isUnread(now.text())),
                        () -> results.unreadable(position));
        breaks.add(position, now.text(), true).forEach(results::crosses);
        changed();
    }

    @Override
    public void failed(int position, String reason) {
        text.markUnreadable(page(position));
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

    /** Takes the next few positions, and more once those are done. */
    private void searchStored(Deque<Integer> positions) {
        List<Integer> now = new ArrayList<>();
        while (!positions.isEmpty() && now.size() < STORED_PAGES_AT_A_TIME && !bulk.isStopped()) {
            now.add(positions.removeFirst());
        }
        if (now.isEmpty()) {
            return;
        }
        List<String> texts = now.stream()
                .map(position -> text.stored(page(position)).orElse(""))
                .toList();
        computing.run(
                () -> searchForOneTurn(texts),
                found -> {
                    for (int left = now.size() - 1; left >= found.size(); left--) {
                        positions.addFirst(now.get(left));
                    }
                    searchStored(positions);
                    IntStream.range(0, found.size()).forEach(at -> read(now.get(at), found.get(at)));
                },
                reason -> {
                    searchStored(positions);
                    now.forEach(position -> failed(position, reason));
                });
    }

    private List<Found> searchForOneTurn(List<String> texts) {
        long began = System.nanoTime();
        List<Found> found = new ArrayList<>();
        for (String chars : texts) {
            if (bulk.isStopped() || (!found.isEmpty() && System.nanoTime() - began > LONGEST_TURN.toNanos())) {
                break;
            }
            found.add(resultOf(chars));
        }
        return found;
    }

    @Override
    public Found resultOf(String chars) {
        return new Found(chars, results.query().tryToFindIn(chars).map(List::size));
    }

    private void changed() {
        if (results.pagesLeft() == 0) {
            bulk.close();
        }
        onChange.run();
    }

    private Page page(int position) {
        return contents.pages().get(position);
    }
}
