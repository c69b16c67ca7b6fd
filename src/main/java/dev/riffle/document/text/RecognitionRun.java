package dev.riffle.document.text;

import dev.riffle.document.state.Operation;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.Recognised;
import dev.riffle.model.Words;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** One reading of some pages. It keeps count while {@link Recognition} has them read. */
final class RecognitionRun implements AutoCloseable {
    private final Pages pages;
    private final Recognised.Purpose purpose;
    private final DocumentText text;
    private final Operation operation;
    private final Recognition.Listener listener;
    private final Consumer<Map<PageId, Words>> onWords;
    private final Set<PageId> left = new LinkedHashSet<>();
    private final Map<Integer, Recognised.Finding> findings = new HashMap<>();
    private final SortedMap<Integer, String> problems = new TreeMap<>();
    private final int toRead;

    /** The positions are in the order that they are to be read. */
    RecognitionRun(
            Pages pages,
            int[] positions,
            Recognised.Purpose purpose,
            DocumentText text,
            Operation operation,
            Recognition.Listener listener,
            Consumer<Map<PageId, Words>> onWords) {
        this.pages = pages;
        this.purpose = purpose;
        this.text = text;
        this.operation = operation;
        this.listener = listener;
        this.onWords = onWords;
        for (int position : positions) {
            PageId page = pages.get(position).id();
            if (purpose == Recognised.Purpose.MISSING_WORDS
                    && text.wordsOn(page).filter(words -> !words.isEmpty()).isPresent()) {
                findings.put(position, Recognised.Finding.READ);
            } else {
                left.add(page);
            }
        }
        toRead = left.size();
        operation.report(0, toRead);
    }

    Recognised.Purpose purpose() {
        return purpose;
    }

    Set<PageId> left() {
        return Collections.unmodifiableSet(left);
    }

    void ended(PageId page, Recognised.Finding finding) {
        if (left.contains(page)) {
            findings.put(pages.positionOf(page).orElseThrow(), finding);
            forget(page);
        }
    }

    void failed(PageId page, String reason) {
        if (left.contains(page)) {
            problems.put(pages.positionOf(page).orElseThrow(), reason);
            forget(page);
        }
    }

    void forget(PageId page) {
        left.remove(page);
        operation.report((long) toRead - left.size(), toRead);
    }

    boolean isComplete() {
        return left.isEmpty();
    }

    void finish() {
        close();
        RecognitionReport report = new RecognitionReport(
                findings,
                problems.entrySet().stream()
                        .map(each -> "page " + Pages.numberAt(each.getKey()) + ": " + each.getValue())
                        .toList());
        Map<PageId, Words> found = new HashMap<>();
        report.pages(Recognised.Finding.READ).stream()
                .mapToObj(at -> pages.get(at).id())
                .forEach(page -> text.wordsOn(page).ifPresent(words -> found.put(page, words)));
        onWords.accept(found);
        listener.read(report);
    }

    void fail(String reason) {
        close();
        listener.failed(reason);
    }

    @Override
    public void close() {
        operation.close();
    }
}
