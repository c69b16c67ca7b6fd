package dev.riffle.document.text;

import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.model.Pages;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.PlainText;
import dev.riffle.model.text.Query;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Searches one file for a program without a window, and reports its pages in order. */
public final class FileSearch implements TextSteps.Listener<FileSearch.PageHits> {
    public interface Listener {
        void hit(int position, Pages pages, PlainText.Context context);

        void unreadable(int position, String reason);
    }

    record PageHits(boolean hasText, List<PlainText.Context> hits) {}

    private final Pages pages;
    private final Listener listener;

    /** Pages that are done, but come after one that is not. */
    private final Map<Integer, List<PlainText.Context>> early = new HashMap<>();

    private int next;
    private int pagesWithoutText;

    public FileSearch(BulkJob bulk, Contents contents, Query query, Listener listener) {
        this.pages = contents.pages();
        this.listener = listener;
        Function<String, PageHits> search = text -> new PageHits(
                !PageText.lacksText(text),
                query.findIn(text).stream()
                        .map(span -> PlainText.context(text, span))
                        .toList());
        TextSteps.add(bulk, TextSource.FILE, contents, IntStream.range(0, pages.count()), search, this);
    }

    public int pagesWithoutText() {
        return pagesWithoutText;
    }

    @Override
    public void read(int position, PageHits result) {
        pagesWithoutText += result.hasText() ? 0 : 1;
        release(position, result.hits());
    }

    @Override
    public void failed(int position, String reason) {
        listener.unreadable(position, reason);
        release(position, List.of());
    }

    private void release(int position, List<PlainText.Context> hits) {
        early.put(position, hits);
        for (; early.containsKey(next); next++) {
            early.remove(next).forEach(context -> listener.hit(next, pages, context));
        }
    }
}
