package dev.riffle.async;

import dev.riffle.async.TaskExecutor.Shutdown;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class ExecutorPropertiesTest {
    @Property(tries = 300, seed = "20", edgeCases = net.jqwik.api.EdgeCasesMode.NONE)
    void everyAcceptedTaskEndsOnceAndRepliesOnce(
            @ForAll @IntRange(min = 1, max = 4) int workers,
            @ForAll @IntRange(max = 8) int capacity,
            @ForAll @Size(max = 120) List<Chaos.Operation> operations,
            @ForAll long seed,
            @ForAll Shutdown mode)
            throws InterruptedException {
        try (SerialLoop loop = new SerialLoop()) {
            Chaos chaos = new Chaos(workers, capacity, loop);
            SplittableRandom random = new SplittableRandom(seed);
            for (Chaos.Operation operation : operations) {
                chaos.perform(operation, random.nextLong());
            }
            chaos.shutDown(mode);
            chaos.audit();
        }
    }
}
