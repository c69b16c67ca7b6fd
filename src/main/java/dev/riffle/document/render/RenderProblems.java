package dev.riffle.document.render;

import dev.riffle.engine.MemoryBudget;
import dev.riffle.model.Fault;
import dev.riffle.model.PageId;
import dev.riffle.model.PdfException;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Remembers which pages were stopped, failed, proved slow or were given more memory. */
final class RenderProblems {
    private final Map<PageId, RenderProblem> problems = new HashMap<>();
    private final Set<PageId> slow = new HashSet<>();
    private final Map<PageId, Long> raisedCaps = new HashMap<>();

    Optional<RenderProblem> problem(PageId page) {
        return Optional.ofNullable(problems.get(page));
    }

    void stop(PageId page) {
        problems.putIfAbsent(page, new RenderProblem.Stopped());
    }

    void fail(PageId page, PdfException failure) {
        problems.put(page, new RenderProblem.Failed(failure.fault(), failure.getMessage()));
    }

    boolean isStopped(PageId page) {
        return problems.get(page) instanceof RenderProblem.Stopped;
    }

    /** Lifts a stop, but not a failure. Returns whether there was one. */
    boolean resume(PageId page) {
        return problems.remove(page, new RenderProblem.Stopped());
    }

    void resumeAll() {
        problems.values().removeIf(RenderProblem.Stopped.class::isInstance);
    }

    /** Lifts a stop or a failure. A page that ran out of memory gets twice as much. */
    void retry(PageId page) {
        if (problems.remove(page) instanceof RenderProblem.Failed failed && failed.fault() == Fault.OUT_OF_MEMORY) {
            raisedCaps.put(page, MemoryBudget.raise(memoryCapBytes(page)));
        }
    }

    long memoryCapBytes(PageId page) {
        return raisedCaps.getOrDefault(page, MemoryBudget.ENGINE_CAP_BYTES);
    }

    /** Notes that a page was given up unfinished after a long time. */
    void markSlow(PageId page) {
        slow.add(page);
    }

    Set<PageId> slowPages() {
        return Collections.unmodifiableSet(slow);
    }

    /** A slow page is never drawn ahead. */
    boolean isSlow(PageId page) {
        return slow.contains(page);
    }

    void keepOnly(Predicate<PageId> current) {
        Stream.of(problems.keySet(), slow, raisedCaps.keySet()).forEach(pages -> pages.removeIf(current.negate()));
    }
}
