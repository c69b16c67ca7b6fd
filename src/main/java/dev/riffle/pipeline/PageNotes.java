package dev.riffle.pipeline;

import dev.riffle.engine.MemoryBudget;
import dev.riffle.model.Fault;
import dev.riffle.model.PageId;
import dev.riffle.model.PdfException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What has been learnt about pages the hard way. It holds at most one note of each kind for each page. */
final class PageNotes {
    private final Map<PageId, Setback> setbacks = new HashMap<>();
    private final Set<PageId> slow = new HashSet<>();
    private final Map<PageId, Long> raisedCaps = new HashMap<>();

    Optional<Setback> setback(PageId page) {
        return Optional.ofNullable(setbacks.get(page));
    }

    void stop(PageId page) {
        setbacks.putIfAbsent(page, new Setback.Stopped());
    }

    void fail(PageId page, PdfException failure) {
        setbacks.put(page, new Setback.Failed(failure.fault(), failure.getMessage()));
    }

    boolean isStopped(PageId page) {
        return setbacks.get(page) instanceof Setback.Stopped;
    }

    /** Lifts a stop, but not a failure. */
    void resume(PageId page) {
        setbacks.remove(page, new Setback.Stopped());
    }

    void resumeAll() {
        setbacks.values().removeIf(Setback.Stopped.class::isInstance);
    }

    /** Lifts any setback. A page that ran out of memory gets twice as much. */
    void retry(PageId page) {
        if (setbacks.remove(page) instanceof Setback.Failed failed && failed.fault() == Fault.OUT_OF_MEMORY) {
            raisedCaps.put(page, MemoryBudget.raise(memoryCapBytes(page)));
        }
    }

    long memoryCapBytes(PageId page) {
        return raisedCaps.getOrDefault(page, MemoryBudget.ENGINE_CAP_BYTES);
    }

    /** A slow page is never drawn ahead, and lets other visible pages go first. */
    void markSlow(PageId page) {
        slow.add(page);
    }

    boolean isSlow(PageId page) {
        return slow.contains(page);
    }

    void forgetAll() {
        setbacks.clear();
        slow.clear();
        raisedCaps.clear();
    }
}
