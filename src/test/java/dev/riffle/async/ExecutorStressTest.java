package dev.riffle.async;

import dev.riffle.async.TaskExecutor.Shutdown;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The properties {@code stress.operations} and {@code stress.seed} make it longer, or different. */
class ExecutorStressTest {
    private static final int OPERATIONS = Integer.getInteger("stress.operations", 40_000);
    private static final int THREADS = 4;
    private static final int EACH_IN_A_ROUND = 500;

    @Test
    @Timeout(value = 1, unit = TimeUnit.HOURS)
    void manyThreadsAndCallbacksThatReenterKeepTheBooksRight() throws Exception {
        SplittableRandom seeds = new SplittableRandom(Long.getLong("stress.seed", 1));
        for (int done = 0; done < OPERATIONS; done += THREADS * EACH_IN_A_ROUND) {
            round(seeds);
        }
    }

    /** The first thread to finish shuts the executor down under the feet of the others. */
    private static void round(SplittableRandom seeds) throws Exception {
        try (SerialLoop loop = new SerialLoop()) {
            Chaos chaos = new Chaos(1 + seeds.nextInt(4), seeds.nextInt(16), loop);
            CompletableFuture<?>[] threads = new CompletableFuture<?>[THREADS];
            for (int thread = 0; thread < THREADS; thread++) {
                SplittableRandom random = seeds.split();
                threads[thread] =
                        CompletableFuture.runAsync(() -> use(chaos, random), work -> new Thread(work).start());
            }
            CompletableFuture<?> all = CompletableFuture.allOf(threads).orTimeout(2, TimeUnit.MINUTES);
            loop.pumpUntil(all);
            all.join();
            chaos.audit();
        }
    }

    private static void use(Chaos chaos, SplittableRandom random) {
        try {
            for (int done = 0; done < EACH_IN_A_ROUND; done++) {
                chaos.perform(Chaos.pick(Chaos.Operation.values(), random), random.nextLong());
            }
            chaos.shutDown(Chaos.pick(Shutdown.values(), random));
        } catch (InterruptedException interrupted) {
            throw new IllegalStateException(interrupted);
        }
    }
}
