package dev.riffle.async;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.async.TaskExecutor.Limits;
import dev.riffle.testing.Conditions;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which worker takes a task. */
class SeatingTest extends ExecutorFixture {

    @Test
    void aTaskApartNeverTakesTheFirstWorkerWhichOthersPrefer() throws Exception {
        var executor = executor(3, 8);
        Tool first = toolFor(executor, order -> order);

        assertThat(toolFor(executor, order -> order.seated(Seating.APART))).isNotSameAs(first);
        Conditions.eventually(
                () -> assertThat(toolFor(executor, order -> order)).isSameAs(first));
    }

    @Test
    void aWorkerThatKnowsTheSubjectIsPreferred() throws Exception {
        var executor = executor(2, 8);
        toolFor(executor, order -> order);

        // A worker is idle only a moment after its task is done.
        Conditions.eventually(() -> {
            Object page = new Object();
            Tool knowing =
                    toolFor(executor, order -> order.seated(Seating.APART).about(page));
            assertThat(toolFor(executor, order -> order.about(page))).isSameAs(knowing);
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theLastWorkerIsLeftToUrgentTasks(boolean byItsLimits) throws Exception {
        var executor = executor(new Limits(2, 8, LONG, byItsLimits ? 1 : 0, LONG), loop);
        executor.keepOneFree(!byItsLimits);
        occupy(executor);
        executor.submit(logging(Lane.CRITICAL, "first")).await(LONG);

        Task<String> lesser = executor.submit(logging(byItsLimits ? Lane.NORMAL : Lane.HIGH, "lesser"));
        executor.submit(logging(Lane.CRITICAL, "second")).await(LONG);
        assertThat(lesser.await(BRIEF)).isEmpty();

        lesser.moveTo(Lane.CRITICAL);
        assertThat(lesser.await(LONG)).isPresent();
    }

    @Test
    void aBatchHoldsNoMoreThanItsWorkersAndLetsOthersPass() throws Exception {
        var executor = executor(3, 8);
        Batch batch = executor.newBatch(1);
        Task<String> running = executor.submit(
                Order.of(Lane.HIGH, ExecutorFixture::untilCancelled).in(batch));
        Task<String> next = executor.submit(logging(Lane.HIGH, "next").in(batch));

        executor.submit(logging(Lane.LOW, "other")).await(LONG);
        running.cancel(Cancellation.Reason.USER, "its turn is over");
        next.await(LONG);

        assertThat(log).containsExactly("other", "next");
    }

    private static Tool toolFor(TaskExecutor<Tool> executor, UnaryOperator<Order<Tool, Tool>> how) {
        return within(executor.submit(how.apply(Order.of(Lane.NORMAL, (tool, token) -> tool)))
                .asFuture());
    }
}
