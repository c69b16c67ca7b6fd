package dev.riffle.document.text;

import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.Operation;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.Words;
import dev.riffle.model.text.RawText;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** One reading of some pages: it finds those that need it, and keeps count while {@link Recognition} has them read. */
final class RecognitionRun implements TextSteps.Listener<String>, AutoCloseable {
    private final DocumentText text;
    private final Pages pages;
    private final Contents contents;
    private final BulkJob bulk;
    private final Operation operation;
    private final Recognition.Listener listener;
    private final Consumer<Map<PageId, Words>> onWords;
    private final BitSet unread = new BitSet();
    private final Set<PageId> left = new LinkedHashSet<>();
    private final SortedMap<Integer, String> problems = new TreeMap<>();
    private Runnable onFound = () -> {};
    private int unseen;
    private int toRead;

    RecognitionRun(
            DocumentContext context,
            DocumentText text,
            Operation operation,
            Recognition.Listener listener,
            Consumer<Map<PageId, Words>> onWords) {
        this.text = text;
        this.operation = operation;
        this.listener = listener;
        this.onWords = onWords;
        contents = context.contents();
        pages = contents.pages();
        bulk = context.jobs().startBulk("text", contents);
    }

    /** The positions are in the order that they are to be read. There must be at least one. */
    void findUnread(int[] positions, Runnable then) {
        unseen = positions.length;
        onFound = () -> {
            IntStream.of(positions)
                    .filter(unread::get)
                    .mapToObj(at -> pages.get(at).id())
                    .filter(page -> text.wordsOn(page).isEmpty())
                    .forEach(left::add);
            toRead = left.size();
            operation.report(0, toRead);
            then.run();
        };
        TextSteps.add(bulk, text::readingWithoutWords, contents, IntStream.of(positions), raw -> raw, this);
    }

    @Override
    public void read(int position, String raw) {
        text.store(pages.get(position), raw);
        unread.set(position, RawText.isUnread(raw));
        seen();
    }

    @Override
    public void failed(int position, String reason) {
        problems.put(position, reason);
        seen();
    }

    Set<PageId> left() {
        return Collections.unmodifiableSet(left);
    }

    void ended(PageId page, Optional<String> problem) {
        if (left.remove(page)) {
            problem.ifPresent(reason -> problems.put(pages.positionOf(page).orElseThrow(), reason));
            operation.report((long) toRead - left.size(), toRead);
        }
    }

    boolean isComplete() {
        return unseen == 0 && left.isEmpty();
    }

    void finish() {
        close();
        Map<PageId, Words> found = new HashMap<>();
        unread.stream()
                .mapToObj(at -> pages.get(at).id())
                .forEach(page -> text.wordsOn(page).ifPresent(words -> found.put(page, words)));
        onWords.accept(found);
        listener.read(
                found.size(),
                problems.entrySet().stream()
                        .map(each -> "page " + Pages.numberAt(each.getKey()) + ": " + each.getValue())
                        .toList());
    }

    void fail(String reason) {
        close();
        listener.failed(reason);
    }

    @Override
    public void close() {
        bulk.close();
        operation.close();
    }

    private void seen() {
        if (--unseen == 0 && !bulk.isStopped()) {
            onFound.run();
        }
    }
}
