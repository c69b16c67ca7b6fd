package dev.riffle.async;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.TaskExecutor.Limits;
import dev.riffle.async.TaskExecutor.Shutdown;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The numbers are those of docs/async.md. */
class ExecutorRulesTest extends ExecutorFixture {
    @Test
    void rule01FourStrictLanesAreFirstInFirstOutAndAQueuedTaskCanChangeLane() throws Exception {
        var executor = executor(1, 8);
        Task<String> running = occupy(executor);
        executor.submit(logging(Lane.LOW, "low"));
        Task<String> promoted = executor.submit(logging(Lane.LOW, "promoted"));
        Task<String> first = executor.submit(logging(Lane.NORMAL, "normal 1"));
        executor.submit(logging(Lane.NORMAL, "normal 2"));
        executor.submit(logging(Lane.HIGH, "high"));
        executor.submit(logging(Lane.CRITICAL, "critical"));

        assertThat(List.of(promoted.moveTo(Lane.HIGH), first.moveTo(Lane.NORMAL), running.moveTo(Lane.HIGH)))
                .containsExactly(true, true, false);
        assertThat(log).isEmpty();
        gate.countDown();

        assertThat(executor.awaitIdle(LONG)).isTrue();
        assertThat(log).containsExactly("critical", "high", "promoted", "normal 1", "normal 2", "low");
    }

    @Test
    void rule02CapacityBoundsTheQueueAloneAndACancelledTaskFreesItsPlace() {
        var executor = executor(4, 8);
        Order<Tool, String> endless = Order.of(Lane.NORMAL, ExecutorFixture::untilCancelled);
        List<Task<String>> twelve =
                Stream.generate(() -> executor.submit(endless)).limit(12).toList();
        assertThat(executor.trySubmit(endless)).isEmpty();

        twelve.get(11).cancel(Reason.USER, "make room");

        assertThat(executor.trySubmit(endless)).isPresent();
    }

    @Test
    void rule03SubmitThrowsAndTrySubmitReturnsEmptyAndBothCountTheRejection() throws Exception {
        var executor = executor(1, 0);
        occupy(executor);

        assertThatThrownBy(() -> executor.submit(trivial()))
                .isInstanceOf(RejectedExecutionException.class)
                .hasMessageContaining("full");
        assertThat(executor.trySubmit(trivial())).isEmpty();
        executor.close();
        assertThatThrownBy(() -> executor.submit(trivial())).hasMessageContaining("shut down");
        assertThat(executor.trySubmit(trivial())).isEmpty();

        assertThat(executor.statistics().rejected()).isEqualTo(4);
    }

    @Test
    void rule04StatisticsAreOneConsistentSnapshot() throws Exception {
        var executor = executor(3, 5000);
        for (int worker = 0; worker < 3; worker++) {
            occupy(executor);
        }
        for (int round = 0; round < 1000; round++) {
            executor.submit(trivial());
            executor.submit(Order.of(Lane.LOW, (tool, token) -> 1 / Integer.parseInt("0")));
            executor.submit(trivial()).cancel(Reason.USER, "no");
        }

        gate.countDown();
        Statistics seen;
        do {
            seen = executor.statistics();
            assertThat(seen.accepted()).isEqualTo(3003);
        } while (seen.queued() + seen.running() > 0);

        assertThat(List.of(seen.succeeded(), seen.failed(), seen.cancelled())).containsExactly(1003L, 1000L, 1000L);
    }

    @Test
    void rule05EachWorkerOwnsOneResource() throws Exception {
        var executor = executor(2, 500);
        occupy(executor);
        occupy(executor);
        for (int task = 0; task < 500; task++) {
            executor.submit(Order.of(Lane.NORMAL, (tool, token) -> tool.used()));
        }
        gate.countDown();

        assertThat(executor.shutdown(Shutdown.DRAIN, LONG)).isTrue();
        assertThat(tools).hasSize(2).allMatch(tool -> tool.users.size() == 1 && tool.closed);
    }

    @Test
    void aPatientTaskStartsOnlyTheFirstWorker() throws Exception {
        var executor = executor(2, 8);
        executor.submit(Order.<Tool, String>of(Lane.LOW, (tool, token) -> {
                    gate.await();
                    return "through";
                })
                .seated(Seating.PATIENT));
        executor.submit(logging(Lane.HIGH, "patient").seated(Seating.PATIENT));
        assertThat(executor.workers()).isEqualTo(1);
        assertThat(executor.statistics().queued()).isEqualTo(1);

        Task<String> other = executor.submit(logging(Lane.HIGH, "other"));

        assertThat(other.await(LONG)).isPresent();
        eventually(() -> assertThat(log).containsExactly("other", "patient"));
    }

    @Test
    void anIdleWorkerGivesUpItsResourceAndALaterTaskStartsAnother() throws Exception {
        var executor = executor(new Limits(1, 1, Duration.ofMillis(1)), loop);
        executor.submit(trivial());
        eventually(() -> assertThat(tools).singleElement().matches(tool -> tool.closed));

        assertThat(executor.submit(trivial()).await(LONG)).hasValue(new Outcome.Succeeded<>("done"));
        assertThat(tools).hasSize(2);
    }

    @Test
    void rule06ATaskChoosesWhereItsReplyRuns() throws Exception {
        var executor = executor(1, 8);
        Consumer<Outcome<String>> where = outcome -> log.add(loop.isCurrentThread() ? "ui" : "worker");
        executor.submit(trivial().reply(Delivery.ON_WORKER, where));
        executor.submit(trivial().reply(Delivery.POSTED, where));
        Task<String> held = executor.submit(trivial().reply(Delivery.SYNCHRONIZED, where));
        executor.submit(logging(Lane.NORMAL, "next"));

        eventually(() -> assertThat(held.outcome()).isPresent());
        assertThat(log).containsExactly("worker");

        assertThat(executor.awaitIdle(LONG)).isTrue();
        assertThat(log).containsExactly("worker", "ui", "ui", "next");
    }

    @ParameterizedTest
    @EnumSource(Delivery.class)
    void rule06ATaskCancelledWhileQueuedHasItsReplyPosted(Delivery delivery) throws Exception {
        var executor = executor(1, 1);
        occupy(executor);
        Task<String> queued = executor.submit(trivial().reply(delivery, outcome -> log.add(loop.isCurrentThread())));

        assertThat(within(onAnotherThread(() -> queued.cancel(Reason.USER, "no"))))
                .isTrue();
        assertThat(log).isEmpty();
        gate.countDown();

        assertThat(executor.awaitIdle(LONG)).isTrue();
        assertThat(log).containsExactly(true);
    }

    @Test
    void rule06RepliesAreDiscardedAndWorkersReleasedOnceTheUiThreadHasExited() throws Exception {
        var executor = executor(1, 1);
        Task<String> waiting = executor.submit(trivial().reply(Delivery.SYNCHRONIZED, log::add));
        executor.submit(trivial().reply(Delivery.POSTED, log::add));
        eventually(() -> assertThat(waiting.outcome()).isPresent());

        loop.close();

        assertThat(executor.awaitIdle(LONG)).isTrue();
        assertThat(executor.statistics().discardedReplies()).isEqualTo(2);
        assertThat(log).isEmpty();
    }

    @Test
    void rule07DoneAndIdleAreDifferentMilestones() throws Exception {
        var executor = executor(1, 1);
        Task<String> task = executor.submit(trivial().reply(Delivery.POSTED, outcome -> log.add(executor.isIdle())));

        assertThat(within(onAnotherThread(() -> task.await(LONG)))).hasValue(new Outcome.Succeeded<>("done"));
        assertThat(within(onAnotherThread(() -> executor.awaitIdle(BRIEF)))).isFalse();

        assertThat(executor.awaitIdle(LONG)).isTrue();
        assertThat(log).containsExactly(false);
    }

    @Test
    void rule07ABatchHasAnIdleOfItsOwn() throws Exception {
        var executor = executor(2, 1);
        occupy(executor);
        Batch batch = executor.newBatch();
        executor.submit(trivial()
                .in(batch)
                .reply(
                        Delivery.POSTED,
                        outcome -> executor.submit(logging(Lane.LOW, "second").in(batch))));

        assertThat(batch.awaitIdle(LONG)).isTrue();
        assertThat(log).containsExactly("second");
        assertThat(executor.isIdle()).isFalse();
    }

    @ParameterizedTest
    @EnumSource(Delivery.class)
    void rule09AWaitForIdleFromATaskOrAReplyFailsAtOnce(Delivery delivery) throws Exception {
        var executor = executor(2, 1);
        Task<Boolean> task =
                executor.submit(Order.<Tool, Boolean>of(Lane.LOW, (tool, token) -> executor.awaitIdle(LONG))
                        .reply(delivery, outcome -> {
                            assertThatThrownBy(() -> executor.newBatch().awaitIdle(LONG))
                                    .hasMessageContaining("its own executor");
                            assertThatThrownBy(() -> executor.shutdown(Shutdown.DRAIN, LONG))
                                    .hasMessageContaining("its own executor");
                            log.add("replied");
                        }));

        assertThat(executor.awaitIdle(LONG)).isTrue();
        assertThat(((Outcome.Failed<Boolean>) task.outcome().orElseThrow()).error())
                .hasMessageContaining("its own executor");
        assertThat(log).containsExactly("replied");
    }

    @ParameterizedTest
    @EnumSource(Delivery.class)
    void rule10AReplyThatThrowsDoesNotRewriteHistory(Delivery delivery) throws Exception {
        var executor = executor(1, 1);
        RuntimeException mistake = new IllegalStateException("in the reply");
        Task<String> task = executor.submit(trivial().reply(delivery, outcome -> {
            throw mistake;
        }));

        assertThat(executor.awaitIdle(LONG)).isTrue();
        assertThat(task.outcome()).hasValue(new Outcome.Succeeded<>("done"));
        assertThat(task.replyError()).hasValue(mistake);
        assertThat(executor.statistics().failed()).isZero();
        assertThat(logged.remove(mistake)).isTrue();
    }

    @Test
    void rule11CancellingAFutureReachesTheRunningWork() throws Exception {
        var executor = executor(1, 1);
        Task<String> task = runUntilCancelled(executor);
        CompletableFuture<String> next = executor.submit(trivial()).asFuture();

        task.asFuture().cancel(true);

        assertThat(within(next)).isEqualTo("done");
        assertThat(reasonOf(task)).isEqualTo(Reason.USER);
    }

    @Test
    void rule16CancellationIsCooperative() throws Exception {
        var executor = executor(1, 1);
        Task<String> deaf = occupy(executor);

        assertThat(executor.shutdown(Shutdown.CANCEL, BRIEF)).isFalse();
        gate.countDown();

        assertThat(deaf.await(LONG)).hasValue(new Outcome.Succeeded<>("through"));
    }

    @Test
    void rule17ShutdownCancelsOutsideTheLockAndNoCallbackDelaysABrake() throws Exception {
        var executor = executor(2, 1);
        Task<String> first = runUntilCancelled(executor);
        Task<String> second = runUntilCancelled(executor);
        Task<String> queued = executor.submit(trivial());
        CountDownLatch killed = new CountDownLatch(1);
        first.token().onCancel(why -> {
            log.add(killed.getCount());
            log.add(within(onAnotherThread(() -> executor.statistics().accepted())));
            log.add(within(onAnotherThread(() -> executor.trySubmit(trivial()).isPresent())));
            log.add(within(onAnotherThread(() -> second.await(LONG).isPresent())));
        });
        second.token().addBrake(why -> killed.countDown());

        assertThat(executor.shutdown(Shutdown.CANCEL, LONG)).isTrue();

        assertThat(log).containsExactly(0L, 3L, false, true);
        assertThat(reasonOf(queued)).isEqualTo(Reason.SHUTDOWN);
    }

    @Test
    void rule17AWorkerThatShutdownFreesStartsNoQueuedWork() throws Exception {
        var executor = executor(1, 1);
        Task<String> running = runUntilCancelled(executor);
        Task<String> queued = executor.submit(trivial());
        running.token()
                .addBrake(why ->
                        log.add(within(onAnotherThread(() -> queued.await(LONG).isPresent()))));

        executor.close();

        assertThat(log).containsExactly(true);
        assertThat(reasonOf(queued)).isEqualTo(Reason.SHUTDOWN);
    }

    @Test
    void rule17ShutdownDrainsThenJoinsAndMayBeCalledTwice() throws Exception {
        var executor = executor(1, 2);
        occupy(executor);
        executor.submit(trivial().reply(Delivery.SYNCHRONIZED, log::add));
        loop.post(gate::countDown);

        assertThat(executor.shutdown(Shutdown.DRAIN, LONG)).isTrue();

        assertThat(log).containsExactly(new Outcome.Succeeded<>("done"));
        assertThat(tools).allMatch(tool -> tool.closed);
        assertThat(executor.shutdown(Shutdown.CANCEL, Duration.ZERO)).isTrue();
    }
}
