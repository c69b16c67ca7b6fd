package dev.riffle.jobs;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.riffle.async.CancelToken;
import dev.riffle.async.Cancellation;
import dev.riffle.async.Registration;
import dev.riffle.engine.Archive;
import dev.riffle.engine.Engine;
import dev.riffle.testing.Conditions;
import dev.riffle.testing.Engines;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ProcessBudgetTest {
    private final ProcessBudget budget = new ProcessBudget(3);
    private final List<Engine> engines = Stream.generate(() -> new Engine(new CancelToken(), Archive.DRAWING))
            .limit(5)
            .toList();

    @AfterEach
    void close() {
        engines.forEach(Engine::close);
    }

    @Test
    void theEngineThatHasBeenIdleForLongestGivesUpItsProcess() throws Exception {
        List<ProcessHandle> started = new ArrayList<>();
        for (Engine engine : engines) {
            Registration place = budget.enter(engine, true, new CancelToken());
            engine.warmUp();
            Engines.alive().stream()
                    .filter(process -> !started.contains(process))
                    .forEach(started::add);
            place.close();
        }

        eventually(() -> assertThat(Engines.alive()).containsExactlyInAnyOrderElementsOf(started.subList(2, 5)));
    }

    @Test
    void workOutOfSightLeavesPlacesToTheRestAndWaitsForItsOwn() throws Exception {
        Registration first = budget.enter(engines.get(0), false, new CancelToken());
        FutureTask<Registration> second = waiting(engines.get(1), new CancelToken());

        budget.enter(engines.get(2), true, new CancelToken())
                .and(budget.enter(engines.get(3), true, new CancelToken()))
                .close();
        assertThat(second).isNotDone();

        first.close();
        assertThat(second).succeedsWithin(Conditions.PATIENCE);
    }

    @Test
    void aWaitCanBeCancelled() throws Exception {
        var unused = budget.enter(engines.get(0), false, new CancelToken());
        CancelToken token = new CancelToken();
        FutureTask<Registration> second = waiting(engines.get(1), token);

        token.cancel(Cancellation.Reason.USER, "with Esc");

        assertThatThrownBy(second::get).hasCauseInstanceOf(CancellationException.class);
    }

    private FutureTask<Registration> waiting(Engine engine, CancelToken token) {
        FutureTask<Registration> entering = new FutureTask<>(() -> budget.enter(engine, false, token));
        Thread thread = new Thread(entering);
        thread.start();
        eventually(() -> assertThat(thread.getState()).isEqualTo(Thread.State.TIMED_WAITING));
        return entering;
    }
}
