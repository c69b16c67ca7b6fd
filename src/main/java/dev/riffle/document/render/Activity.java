package dev.riffle.document.render;

import dev.riffle.jobs.Job;
import dev.riffle.model.PageId;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;

/**
 * What a status line needs to know.
 *
 * @param stoppable whether Esc has something to stop: a visible render, or one that has run for long
 * @param slowPages the pages whose render has run for long
 * @param stopped how many visible pages are stopped
 */
public record Activity(boolean stoppable, List<PageId> slowPages, int stopped) {
    public static final Activity NONE = new Activity(false, List.of(), 0);

    /** By now the user notices the wait. */
    static final Duration LONG = Duration.ofMillis(500);

    /** From the needs that the cache does not meet, and the jobs that draw. */
    static Activity of(List<Need> missing, RenderProblems problems, List<Job> drawing) {
        List<PageId> visible = missing.stream()
                .filter(Need::isVisible)
                .map(Need::page)
                .distinct()
                .toList();
        List<Job> slow = drawing.stream().filter(job -> job.hasRunFor(LONG)).toList();
        return new Activity(
                visible.stream().anyMatch(page -> problems.problem(page).isEmpty())
                        || slow.stream().anyMatch(job -> !job.isAborted()),
                slow.stream()
                        .filter(job -> !job.isCancelled() && !job.rank().isAhead())
                        .flatMap(job -> job.page().stream())
                        .sorted(Comparator.comparingInt(PageId::index))
                        .toList(),
                (int) visible.stream().filter(problems::isStopped).count());
    }
}
