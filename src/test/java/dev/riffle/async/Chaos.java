package dev.riffle.async;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.TaskExecutor.Limits;
import dev.riffle.async.TaskExecutor.Shutdown;
import dev.riffle.testing.Conditions;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** Random use of one executor, from any number of threads and from its own callbacks, and the books to check it by. */
final class Chaos {
    enum Operation {
        SUBMIT,
        SUBMIT_AND_CANCEL,
        CANCEL,
        MOVE,
        WAIT,
        CANCEL_BATCH,
        RELEASE_WORKERS
    }

    private static final class Entry {
        final AtomicInteger runs = new AtomicInteger();
        final AtomicInteger replies = new AtomicInteger();
        final CountDownLatch calledBack = new CountDownLatch(1);
        volatile Task<Integer> task;
    }

    private final TaskExecutor<AutoCloseable> executor;
    private final Limits limits;
    private final CancelToken document = new CancelToken();
    private final AtomicReference<Batch> batch = new AtomicReference<>();
    private final AtomicInteger openResources = new AtomicInteger();
    private final AtomicLong rejected = new AtomicLong();
    private final Queue<Entry> accepted = new ConcurrentLinkedQueue<>();
    private final AtomicReferenceArray<Task<Integer>> recent = new AtomicReferenceArray<>(16);
    private final Queue<Throwable> surprises = new ConcurrentLinkedQueue<>();

    Chaos(int workers, int capacity, UiLoop ui) {
        limits = new Limits(workers, capacity, Duration.ofMillis(1));
        executor = new TaskExecutor<>("chaos", limits, ui, () -> {
            openResources.incrementAndGet();
            return openResources::decrementAndGet;
        });
        batch.set(executor.newBatch());
    }

    void perform(Operation operation, long seed) throws InterruptedException {
        SplittableRandom random = new SplittableRandom(seed);
        Optional<Task<Integer>> some = Optional.ofNullable(recent.get(random.nextInt(recent.length())));
        switch (operation) {
            case SUBMIT -> submit(random);
            case SUBMIT_AND_CANCEL -> submit(random).ifPresent(task -> task.cancel(Reason.SUPERSEDED, "at once"));
            case CANCEL -> some.ifPresent(task -> task.cancel(pick(Reason.values(), random), "at random"));
            case MOVE -> some.ifPresent(task -> task.moveTo(pick(Lane.values(), random)));
            case WAIT -> {
                if (some.isPresent()) {
                    some.get().await(Duration.ofNanos(random.nextInt(100_000)));
                }
            }
            case CANCEL_BATCH -> batch.getAndSet(executor.newBatch()).token().cancel(Reason.USER, "the batch");
            case RELEASE_WORKERS -> executor.keepIdleWorkers(random.nextBoolean());
        }
        Statistics now = executor.statistics();
        assertThat(now.queued()).isLessThanOrEqualTo(limits.capacity());
        assertThat(now.running()).isBetween(0, limits.workers());
    }

    void shutDown(Shutdown mode) throws InterruptedException {
        assertThat(executor.shutdown(mode, Conditions.PATIENCE)).isTrue();
        // A timeout's callbacks run on the timer's second thread, for which no shutdown waits.
        for (Entry entry : accepted) {
            assertThat(!entry.task.token().isCancelled()
                            || entry.calledBack.await(Conditions.PATIENCE.toSeconds(), TimeUnit.SECONDS))
                    .isTrue();
        }
    }

    /** After a shutdown: every accepted task ended once and replied once, and the statistics add up. */
    void audit() {
        assertThat(surprises).isEmpty();
        assertThat(accepted)
                .allMatch(entry -> entry.replies.get() == 1
                        && entry.runs.get() <= 1
                        && entry.task.replyError().isEmpty());
        Statistics end = executor.statistics();
        assertThat(List.of(end.succeeded(), end.failed(), end.cancelled(), end.rejected(), end.accepted()))
                .containsExactly(
                        count(Outcome.Succeeded.class),
                        count(Outcome.Failed.class),
                        count(Outcome.Cancelled.class),
                        rejected.get(),
                        (long) accepted.size());
        assertThat(document.registrations()).isZero();
        assertThat(openResources).hasValue(0);
    }

    static <T> T pick(T[] choices, SplittableRandom random) {
        return choices[random.nextInt(choices.length)];
    }

    @CanIgnoreReturnValue
    private Optional<Task<Integer>> submit(SplittableRandom random) {
        Entry entry = new Entry();
        int behaviour = random.nextInt(8);
        long seed = random.nextLong();
        Order<AutoCloseable, Integer> order = Order.<AutoCloseable, Integer>of(
                        pick(Lane.values(), random), (resource, token) -> {
                            entry.runs.incrementAndGet();
                            return work(behaviour, token, seed);
                        })
                .cancelledBy(document)
                .in(batch.get())
                .timeout(behaviour == 0 ? Duration.ofNanos(50_000) : Conditions.PATIENCE)
                .reply(pick(Delivery.values(), random), outcome -> {
                    entry.replies.incrementAndGet();
                    reenter(seed + 1);
                });
        Optional<Task<Integer>> task = executor.trySubmit(order);
        task.ifPresentOrElse(
                taken -> {
                    entry.task = taken;
                    accepted.add(entry);
                    recent.set(random.nextInt(recent.length()), taken);
                    taken.token().onCancel(why -> {
                        reenter(seed + 2);
                        entry.calledBack.countDown();
                    });
                },
                rejected::incrementAndGet);
        return task;
    }

    private int work(int behaviour, CancelToken token, long seed) throws Exception {
        switch (behaviour) {
            case 0 -> token.await(Conditions.PATIENCE);
            case 1 -> throw new IOException("as planned");
            default -> reenter(seed);
        }
        token.throwIfCancelled();
        return behaviour;
    }

    /** One time in four, so that the chain of callbacks dies out. */
    private void reenter(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        try {
            if (random.nextInt(4) == 0) {
                perform(pick(Operation.values(), random), random.nextLong());
            }
        } catch (Throwable surprise) {
            surprises.add(surprise);
        }
    }

    private long count(Class<?> outcome) {
        return accepted.stream()
                .filter(entry -> outcome.isInstance(entry.task.outcome().orElseThrow()))
                .count();
    }
}
