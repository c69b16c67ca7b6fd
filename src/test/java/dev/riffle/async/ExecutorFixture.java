package dev.riffle.async;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.TaskExecutor.Limits;
import dev.riffle.async.TaskExecutor.Shutdown;
import dev.riffle.testing.Conditions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Executors whose UI thread is the test's own, so that replies run only while the test waits. */
abstract class ExecutorFixture {
    static final Duration LONG = Conditions.PATIENCE;
    static final Duration BRIEF = Duration.ofMillis(50);

    /** Stands in for an engine. */
    static final class Tool implements AutoCloseable {
        final Set<Thread> users = ConcurrentHashMap.newKeySet();
        volatile boolean closed;

        Tool used() {
            users.add(Thread.currentThread());
            return this;
        }

        @Override
        public void close() {
            closed = used() != null;
        }
    }

    final SerialLoop loop = new SerialLoop();
    final CountDownLatch gate = new CountDownLatch(1);
    final List<Object> log = new CopyOnWriteArrayList<>();
    final List<Tool> tools = new CopyOnWriteArrayList<>();
    final List<Throwable> logged = new CopyOnWriteArrayList<>();

    private final List<TaskExecutor<Tool>> executors = new ArrayList<>();
    private Thread.UncaughtExceptionHandler usualLog;

    @BeforeEach
    void captureTheLog() {
        usualLog = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> logged.add(error));
    }

    @AfterEach
    void everyWorkerEnds() throws InterruptedException {
        gate.countDown();
        for (TaskExecutor<Tool> executor : executors) {
            assertThat(executor.shutdown(Shutdown.CANCEL, LONG)).isTrue();
        }
        Thread.setDefaultUncaughtExceptionHandler(usualLog);
        assertThat(tools).allMatch(tool -> tool.closed);
        assertThat(logged).isEmpty();
    }

    TaskExecutor<Tool> executor(int workers, int capacity) {
        return executor(new Limits(workers, capacity, LONG), loop);
    }

    TaskExecutor<Tool> executor(Limits limits, UiLoop ui) {
        TaskExecutor<Tool> executor = new TaskExecutor<>("test", limits, ui, () -> {
            Tool tool = new Tool();
            tools.add(tool);
            return tool;
        });
        executors.add(executor);
        return executor;
    }

    /** Submits work that holds its worker until the gate opens, and waits until it does. */
    @CanIgnoreReturnValue
    Task<String> occupy(TaskExecutor<Tool> executor) throws InterruptedException {
        return started(executor, (tool, token) -> {
            tool.used();
            gate.await();
            return "through";
        });
    }

    /** Submits work that runs until it is cancelled, and waits until it does. */
    Task<String> runUntilCancelled(TaskExecutor<Tool> executor) throws InterruptedException {
        return started(executor, ExecutorFixture::untilCancelled);
    }

    Order<Tool, String> logging(Lane lane, String name) {
        return Order.of(lane, (tool, token) -> {
            log.add(name);
            return name;
        });
    }

    static Order<Tool, String> trivial() {
        return Order.of(Lane.NORMAL, (tool, token) -> "done");
    }

    static String untilCancelled(Tool tool, CancelToken token) throws InterruptedException {
        assertThat(token.await(LONG)).isTrue();
        token.throwIfCancelled();
        return "never";
    }

    static <T> FutureTask<T> onAnotherThread(Callable<T> work) {
        FutureTask<T> future = new FutureTask<>(work);
        new Thread(future).start();
        return future;
    }

    static <T> T within(Future<T> future) {
        try {
            return future.get(LONG.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException | ExecutionException | TimeoutException failed) {
            throw new AssertionError(failed);
        }
    }

    static Cancellation.Reason reasonOf(Task<?> task) {
        return ((Outcome.Cancelled<?>) task.outcome().orElseThrow())
                .cancellation()
                .reason();
    }

    private static Task<String> started(TaskExecutor<Tool> executor, Work<Tool, String> work)
            throws InterruptedException {
        CountDownLatch running = new CountDownLatch(1);
        Task<String> task = executor.submit(Order.of(Lane.LOW, (tool, token) -> {
            running.countDown();
            return work.run(tool, token);
        }));
        running.await();
        return task;
    }
}
