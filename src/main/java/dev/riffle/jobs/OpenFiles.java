package dev.riffle.jobs;

import dev.riffle.async.Lane;
import dev.riffle.async.Order;
import dev.riffle.async.Registration;
import dev.riffle.async.TaskExecutor;
import dev.riffle.async.TaskExecutor.Shutdown;
import dev.riffle.async.UiLoop;
import dev.riffle.engine.Engine;
import dev.riffle.engine.PrivateCopies;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.model.PdfException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;

/** The versions of files that a document's engines read. Each lasts while somebody holds it, and is removed off the UI thread. */
public final class OpenFiles {
    public interface Making {
        void into(Path empty) throws IOException, PdfException;
    }

    private static final Duration LONGEST_WAIT = Duration.ofSeconds(5);

    private final TaskExecutor<AutoCloseable> removals;

    /** Added to by workers, so that a copy is never lost with a reply that nobody is left to take. */
    private final Set<Source> sources = ConcurrentHashMap.newKeySet();

    /** How many still read each source: the document while it shows it, and each bulk job. */
    private final Map<Source, Integer> holders = new HashMap<>();

    /** Those that nobody holds any more. One task removes all that have gathered. */
    private final Queue<Source> unheld = new ConcurrentLinkedQueue<>();

    OpenFiles(UiLoop ui) {
        removals = new TaskExecutor<>(
                "removals", new TaskExecutor.Limits(1, 2, Duration.ofSeconds(1)), ui, () -> () -> {});
    }

    /** Runs on a worker. The UI thread must then {@link #hold} the file, if only for a moment, or it stays to the end. */
    public OpenFile open(Engine engine, Path file, String password, boolean mustBeSound, Supervision terms)
            throws PdfException {
        return open(engine, file, password, mustBeSound, OpenFile.Sizes.ALL, terms);
    }

    /** The same, but it may leave a long file not yet {@linkplain OpenFile#sized sized}. */
    public OpenFile open(
            Engine engine, Path file, String password, boolean mustBeSound, OpenFile.Sizes sizes, Supervision terms)
            throws PdfException {
        OpenFile opened = OpenFile.load(engine, file, password, mustBeSound, sizes, terms);
        sources.add(opened.source());
        return opened;
    }

    /** Like {@link #open}, for a PDF that has no file yet. */
    public OpenFile make(Engine engine, String name, String password, Making making, Supervision terms)
            throws IOException, PdfException {
        Path copy = PrivateCopies.requireScratch(0);
        try {
            making.into(copy);
            OpenFile opened = OpenFile.read(
                    engine, Source.ofMade(copy, name, password), OpenFile.Condition.SOUND, OpenFile.Sizes.ALL, terms);
            sources.add(opened.source());
            return opened;
        } catch (IOException | PdfException | RuntimeException | OutOfMemoryError failure) {
            PrivateCopies.remove(copy);
            throw failure;
        }
    }

    /** For a worker whose file will never reach the UI thread. */
    public void abandon(OpenFile opened) {
        opened.source().close();
        sources.remove(opened.source());
    }

    /** A source is removed when the last of its holds is closed. */
    public Registration hold(Contents contents) {
        contents.sources().forEach(source -> holders.merge(source, 1, Integer::sum));
        AtomicBoolean held = new AtomicBoolean(true);
        return () -> {
            if (held.getAndSet(false)) {
                contents.sources().forEach(this::release);
            }
        };
    }

    /** Removes every file, held or not, once the workers that may be reading one have ended. */
    CompletableFuture<Boolean> closeAfter(Collection<? extends TaskExecutor<?>> readers, Runnable last) {
        return removals.submit(Order.of(Lane.LOW, (nothing, token) -> {
                    boolean gone = true;
                    for (TaskExecutor<?> executor : readers) {
                        gone &= executor.shutdown(Shutdown.CANCEL, LONGEST_WAIT);
                    }
                    sources.forEach(Source::close);
                    last.run();
                    return gone;
                }))
                .asFuture();
    }

    private void release(Source source) {
        if (holders.merge(source, -1, Integer::sum) > 0) {
            return;
        }
        holders.remove(source);
        unheld.add(source);
        // At most one removal waits, so that the queue always has room for closeAfter.
        if (removals.statistics().queued() == 0) {
            removals.submit(Order.of(Lane.NORMAL, (nothing, token) -> removeUnheld()));
        }
    }

    private boolean removeUnheld() {
        for (Source source = unheld.poll(); source != null; source = unheld.poll()) {
            source.close();
            sources.remove(source);
        }
        return true;
    }
}
