package dev.riffle.pipeline.work;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Registration;
import dev.riffle.async.SerialLoop;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * A pool of engines for a program without a window. The thread that makes it is its event loop, which runs while that
 * thread is in {@link #finish}.
 */
public final class Workshop implements AutoCloseable {
    private final SerialLoop loop = new SerialLoop();
    private final Crew crew;
    private final Janitor janitor = new Janitor(loop);
    private final Sweep sweep;

    public Workshop(int workers, String purpose) {
        crew = new Crew(loop, workers, false);
        sweep = new Sweep(crew, purpose, Registration.NONE);
    }

    public int workers() {
        return crew.size(Station.POOL);
    }

    public Sweep sweep() {
        return sweep;
    }

    /** Opens a file. Its private copy is removed when the registration that comes with it is closed. */
    public void open(Path file, String password, BiConsumer<Edition, Registration> onOpen, Consumer<String> onFault) {
        sweep.prepare(
                (engine, terms) -> janitor.adopt(Edition.load(engine, file, password, false, terms.token())),
                edition -> onOpen.accept(edition, janitor.hold(edition.contents())),
                fault -> onFault.accept(Sweep.reasonOf(fault)));
    }

    /** Starts the engines now, so that they boot side by side rather than as work reaches them. */
    public void warmUp() {
        for (int started = 1; started < crew.size(Station.POOL); started++) {
            sweep.prepare(
                    (engine, terms) -> {
                        engine.warmUp();
                        return true;
                    },
                    warm -> {},
                    fault -> {});
        }
    }

    /** Runs until all work has ended. Returns false if it was interrupted. */
    public boolean finish() throws InterruptedException {
        sweep.awaitEnd();
        return !sweep.isStopped();
    }

    /** Any thread may call it. */
    public void interrupt() {
        sweep.stop(Reason.SHUTDOWN, "interrupted");
        crew.close();
    }

    /** Returns once no engine and no copy is left. */
    @Override
    public void close() {
        loop.close();
        janitor.finish(crew).join();
    }
}
