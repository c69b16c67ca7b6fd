package dev.riffle.async;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.riffle.async.TaskExecutor.Limits;
import dev.riffle.testing.Fx;
import dev.riffle.view.FxLoop;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The rules about waiting, on the real JavaFX thread. The numbers are those of docs/async.md. */
class JavaFxRulesTest extends ExecutorFixture {
    private FxLoop fx;
    private TaskExecutor<Tool> executor;

    @BeforeEach
    void startJavaFx() throws Exception {
        fx = Fx.newLoop();
        executor = executor(new Limits(2, 50, LONG), fx);
    }

    @Test
    void rule08APlainWaitDeadlocksTheBatchThatAPumpingWaitFinishes() {
        Fx.get(() -> {
            Batch batch = executor.newBatch();
            CountDownLatch worked = new CountDownLatch(20);
            for (int page = 0; page < 20; page++) {
                executor.submit(Order.<Tool, Long>of(Lane.LOW, (tool, token) -> {
                            worked.countDown();
                            return worked.getCount();
                        })
                        .in(batch)
                        .reply(Delivery.SYNCHRONIZED, log::add));
            }
            eventually(() -> assertThat(worked.getCount()).isEqualTo(18));

            // Both workers now wait for this thread, which waits for them.
            assertThat(worked.await(300, TimeUnit.MILLISECONDS)).isFalse();
            assertThat(worked.getCount()).isEqualTo(18);

            return assertThat(batch.awaitIdle(LONG)).isTrue();
        });

        assertThat(log).hasSize(20);
    }

    @Test
    void rule08APumpingWaitKeepsEventsFlowingAndHasATimeout() throws Exception {
        Task<String> task = occupy(executor);

        assertThat(Fx.get(() -> task.await(BRIEF))).isEmpty();
        assertThat(Fx.get(() -> {
                    Platform.runLater(gate::countDown);
                    return task.await(LONG);
                }))
                .isPresent();
    }

    @Test
    void rule09APumpingWaitDuringLayoutFailsAtOnce() throws Exception {
        occupy(executor);
        CompletableFuture<Throwable> thrown = new CompletableFuture<>();
        Stage stage = Fx.get(Stage::new);
        Fx.run(() -> {
            stage.setScene(new Scene(new Pane(), 50, 50));
            stage.getScene()
                    .addPostLayoutPulseListener(() -> thrown.complete(
                            org.assertj.core.api.Assertions.catchThrowable(() -> executor.awaitIdle(LONG))));
            stage.show();
            Platform.requestNextPulse();
        });

        assertThat(within(thrown)).hasMessageContaining("during layout");
        Fx.run(stage::close);
    }

    @Test
    void rule09TwoWaitsInARowWork() {
        Fx.get(() -> {
            for (int round = 0; round < 50; round++) {
                executor.submit(trivial().reply(Delivery.SYNCHRONIZED, log::add));
                assertThat(executor.awaitIdle(LONG)).isTrue();
            }
            return true;
        });

        assertThat(Fx.get(log::size)).isEqualTo(50);
    }

    @Test
    void rule09NestedWaitsReturnInnermostFirst() throws Exception {
        Task<String> task = occupy(executor);

        Fx.get(() -> {
            Platform.runLater(new FutureTask<>(() -> {
                SharedTimer.after(BRIEF.multipliedBy(4), gate::countDown);
                return task.await(LONG).isPresent() && log.add("inner");
            }));
            var unused = task.await(BRIEF);
            return log.add("outer");
        });

        assertThat(log).containsExactly("inner", "outer");
    }

    @Test
    void aPumpingWaitEndsWhenTheLoopExits() throws Exception {
        occupy(executor);

        assertThat(Fx.get(() -> {
                    Platform.runLater(fx::close);
                    return executor.awaitIdle(Duration.ofDays(1));
                }))
                .isFalse();
    }

    @Test
    void rule19AReplyInsideANestedEventLoopIsDeliveredOnceAfterwardsInOrder() {
        Mailbox mailbox = new Mailbox(fx);
        var single = executor(new Limits(1, 2, LONG), fx);

        mailbox.post(new FutureTask<>(() -> {
            for (String name : List.of("reply 1", "reply 2")) {
                single.submit(trivial().reply(Delivery.SYNCHRONIZED, outcome -> mailbox.post(() -> log.add(name))));
            }
            return single.awaitIdle(LONG) && log.add("handler ends");
        }));

        eventually(() -> assertThat(log).hasSize(3));
        assertThat(Fx.get(() -> List.copyOf(log))).containsExactly("handler ends", "reply 1", "reply 2");
    }
}
