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
    private final Consumer<RecognitionReport> onRead;
    private final Consumer<String> onFault;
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
            Consumer<RecognitionReport> onRead,
            Consumer<String> onFault) {
        this.pages = pages;
        this.purpose = purpose;
        this.text = text;
        this.operation = operation;
        this.onRead = onRead;
        this.onFault = onFault;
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
        Map<PageId, Words> found = new HashMap<>();
        findings.forEach((position, finding) -> {
            PageId page = pages.get(position).id();
            if (finding == Recognised.Finding.READ) {
                text.wordsOn(page).ifPresent(words -> found.put(page, words));
            }
        });
        onRead.accept(new RecognitionReport(
                findings,
                found,
                problems.entrySet().stream()
                        .map(each -> "page " + Pages.numberAt(each.getKey()) + ": " + each.getValue())
                        .toList()));
    }

    void fail(String reason) {
        close();
        onFault.accept(reason);
    }

    @Override
    public void close() {
        operation.close();
    }
}
