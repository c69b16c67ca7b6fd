package dev.riffle.async;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.riffle.async.Cancellation.Reason;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

/** The numbers are those of docs/async.md. */
class CancellationRulesTest extends ExecutorFixture {
    private final CancelToken token = new CancelToken();

    @Test
    void rule12TheFirstCancellerWins() {
        for (int round = 0; round < 200; round++) {
            CancelToken contested = new CancelToken();
            CyclicBarrier together = new CyclicBarrier(Reason.values().length);
            List<FutureTask<Optional<Reason>>> cancellers = Arrays.stream(Reason.values())
                    .map(reason -> onAnotherThread(() -> {
                        together.await();
                        return Optional.of(reason).filter(mine -> contested.cancel(mine, mine.name()));
                    }))
                    .toList();

            List<Reason> winners = cancellers.stream()
                    .flatMap(result -> within(result).stream())
                    .toList();

            Cancellation why = contested.cancellation().orElseThrow();
            assertThat(winners).containsExactly(why.reason());
            assertThat(why.message()).isEqualTo(why.reason().name());
        }
    }

    @Test
    void rule13CallbacksRunOutsideEveryLockOnceEach() {
        RuntimeException mistake = new IllegalStateException("in a callback");
        token.onCancel(why -> {
            throw mistake;
        });
        token.addBrake(why -> log.add("brake under lock: " + Thread.holdsLock(token)));
        token.onCancel(why -> log.add("callback under lock: " + Thread.holdsLock(token)));
        token.onCancel(why -> log.add("removed")).close();

        token.cancel(Reason.USER, "first");
        token.cancel(Reason.USER, "second");
        token.onCancel(why -> log.add("late, for the " + why.message()));

        assertThat(log).containsExactly("brake under lock: false", "callback under lock: false", "late, for the first");
        assertThat(logged.remove(mistake)).isTrue();
    }

    @Test
    void rule13FinishedTasksLeaveNoRegistrationOnALongLivedToken() throws Exception {
        var executor = executor(1, 2);
        occupy(executor);
        executor.submit(trivial().cancelledBy(token));
        executor.submit(trivial().cancelledBy(token)).cancel(Reason.USER, "no");
        executor.submit(trivial().cancelledBy(token));
        assertThat(executor.trySubmit(trivial().cancelledBy(token))).isEmpty();
        assertThat(token.registrations()).isEqualTo(2);

        gate.countDown();

        assertThat(executor.awaitIdle(LONG)).isTrue();
        assertThat(token.registrations()).isZero();
    }

    @Test
    void rule14TokensLink() throws Exception {
        var executor = executor(1, 2);
        Order<Tool, String> order = Order.<Tool, String>of(Lane.LOW, ExecutorFixture::untilCancelled)
                .cancelledBy(token);
        List<Task<String>> tasks = new ArrayList<>(List.of(executor.submit(order), executor.submit(order)));
        assertThat(token.await(Duration.ZERO)).isFalse();

        token.cancel(Reason.SUPERSEDED, "the document closed");
        tasks.add(executor.submit(order));

        assertThat(executor.awaitIdle(LONG)).isTrue();
        assertThat(tasks).allMatch(task -> reasonOf(task) == Reason.SUPERSEDED);
    }

    @Test
    void rule15TimeoutsShareOneTimer() throws Exception {
        Set<Thread> timers = ConcurrentHashMap.newKeySet();
        CountDownLatch fired = new CountDownLatch(10_000);
        for (int deadline = 0; deadline < 10_000; deadline++) {
            CancelToken timed = new CancelToken();
            timed.addBrake(why -> {
                timers.add(Thread.currentThread());
                fired.countDown();
            });
            timed.cancelAfter(Duration.ofMillis(deadline % 20));
        }

        fired.await();
        assertThat(timers).hasSize(1);
    }

    @Test
    void aCallbackThatWaitsDoesNotHoldUpOtherTimeouts() throws Exception {
        var executor = executor(1, 1);
        CompletableFuture<Boolean> release = new CompletableFuture<>();
        token.onCancel(why -> release.join());
        token.cancelAfter(Duration.ZERO);

        Task<String> late = executor.submit(Order.<Tool, String>of(Lane.LOW, ExecutorFixture::untilCancelled)
                .timeout(BRIEF));

        assertThat(late.await(LONG)).isPresent();
        assertThat(reasonOf(late)).isEqualTo(Reason.TIMEOUT);
        release.complete(true);
    }
}
