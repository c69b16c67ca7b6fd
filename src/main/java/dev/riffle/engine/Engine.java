package dev.riffle.engine;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.CancelToken;
import dev.riffle.engine.wire.LowerPriority;
import dev.riffle.engine.wire.Open;
import dev.riffle.engine.wire.Repair;
import dev.riffle.engine.wire.Request;
import dev.riffle.engine.wire.Signal;
import dev.riffle.engine.wire.WireReader;
import dev.riffle.model.Fault;
import dev.riffle.model.PageId;
import dev.riffle.model.PdfException;
import java.io.IOException;
import java.net.ProtocolException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A worker's PDFium. It starts a process when it needs one, opens the file that a call names, and replaces a process
 * that died, was killed or has grown fat. So a bad page fails its own call and no other.
 *
 * <p>A call that is cancelled throws {@link CancellationException}.
 */
public final class Engine implements AutoCloseable {
    /** A PDFium document only grows. Past this, starting afresh is the only way to get the memory back. */
    private static final long GROWTH_MARK_BYTES = 192L << 20;

    /** Over many pages a restart costs little, so an engine that nobody is waiting for gets a lower mark. */
    private static final long BACKGROUND_MARK_BYTES = 64L << 20;

    private static final int MANY_PAGES = 200;

    /** After a failed start, calls fail the same way for this long, rather than start a process each. */
    private static final Duration REST_AFTER_FAILED_START = Duration.ofSeconds(5);

    private final boolean background;
    private final CancelToken dismissal;
    private @Nullable EngineProcess process;
    private @Nullable Source opened;
    private @Nullable Open openedThrough;
    private @Nullable PageId lastPage;
    private @Nullable PdfException cannotStart;
    private long cannotStartNanos;
    private int serial;
    private long memoryBytes;
    private long openedBytes;
    private int pagesServed;

    /**
     * @param background whether it leaves the processor to the window and to other engines when they want it
     * @param dismissal kills it in any call, even one that was cancelled more gently before
     */
    public Engine(boolean background, CancelToken dismissal) {
        this.background = background;
        this.dismissal = dismissal;
    }

    /** Starts the process early, so that it boots while the caller does something else. */
    public void warmUp() throws PdfException {
        running();
    }

    /** Gets ready to work on a page, so that the time of the call that follows is the page's alone. */
    public void prepare(Source source, PageId page, Supervision terms) throws PdfException {
        if (!page.equals(lastPage)) {
            long mark = background && ++pagesServed > MANY_PAGES ? BACKGROUND_MARK_BYTES : GROWTH_MARK_BYTES;
            if (memoryBytes - openedBytes > mark) {
                close();
            }
        }
        twiceIfFrozen(() -> {
            open(source, terms);
            return true;
        });
        lastPage = page;
    }

    public <T> T call(Source source, Request<T> request, Supervision terms) throws PdfException {
        return call(source, request, terms, partial -> {});
    }

    public <T> T call(Source source, Request<T> request, Supervision terms, Consumer<T> onPartial) throws PdfException {
        return twiceIfFrozen(() -> {
            open(source, terms);
            return exchange(source, request, terms, onPartial);
        });
    }

    /** For a file that PDFium cannot open, and so the one call that is made without opening it. */
    public boolean repair(Source source, Path output, Supervision terms) throws PdfException {
        running();
        opened = null;
        openedThrough = source.openRequest();
        return exchange(source, new Repair(openedThrough, output.toString()), terms, partial -> {});
    }

    @Override
    public void close() {
        if (process != null) {
            process.close();
        }
        MemoryBudget.release(this);
        process = null;
        opened = null;

        memoryBytes = 0;
        openedBytes = 0;
        pagesServed = 0;
    }

    private interface Attempt<T> {
        T run() throws PdfException;
    }

    /** A process that was frozen from outside says nothing about the page. */
    @CanIgnoreReturnValue
    private <T> T twiceIfFrozen(Attempt<T> attempt) throws PdfException {
        try {
            return attempt.run();
        } catch (PdfException failure) {
            if (failure.fault() == Fault.FROZEN) {
                return attempt.run();
            }
            if (failure.fault() == Fault.NO_ENGINE && !failure.equals(cannotStart)) {
                cannotStart = failure;
                cannotStartNanos = System.nanoTime();
            }
            throw failure;
        }
    }

    private EngineProcess running() throws PdfException {
        if (cannotStart != null && System.nanoTime() - cannotStartNanos < REST_AFTER_FAILED_START.toNanos()) {
            throw cannotStart;
        }
        if (process == null || !process.isUsable()) {
            close();
            process = SpareEngines.takeOrStart();
        }
        return process;
    }

    private void open(Source source, Supervision terms) throws PdfException {
        terms.token().throwIfCancelled();
        running();
        Open request = source.openRequest();
        if (!source.equals(opened) || !request.equals(openedThrough)) {
            opened = null;
            openedThrough = request;
            boolean fresh = openedBytes == 0;
            exchange(source, request, terms, count -> {});
            if (fresh && background) {
                exchange(source, new LowerPriority(), terms, lowered -> {});
            }
            opened = source;
            openedBytes = fresh ? memoryBytes : openedBytes;
        }
    }

    /** Whatever came of a file that changed meanwhile, an answer or a crash, is worth nothing. */
    @CanIgnoreReturnValue
    private <T> T exchange(Source source, Request<T> request, Supervision terms, Consumer<T> onPartial)
            throws PdfException {
        terms.token().throwIfCancelled();
        Open through = requireNonNull(openedThrough);
        source.requireUnchanged(through);
        T answer;
        try {
            answer = converse(requireNonNull(process), request, terms, onPartial);
        } catch (PdfException failure) {
            source.requireUnchanged(through);
            throw failure;
        }
        source.requireUnchanged(through);
        return answer;
    }

    private <T> T converse(EngineProcess child, Request<T> request, Supervision terms, Consumer<T> onPartial)
            throws PdfException {
        Brakes brakes = new Brakes(
                child, ++serial, terms, dismissal, request instanceof Open || request instanceof LowerPriority);
        try (brakes) {
            child.send(serial, request);
            return listen(child, request, terms, onPartial);
        } catch (IOException broken) {
            throw explain(child, terms, broken);
        } catch (Error midSentence) {
            close();
            throw midSentence;
        }
    }

    private <T> T listen(EngineProcess child, Request<T> request, Supervision terms, Consumer<T> onPartial)
            throws IOException, PdfException {
        WireReader in = child.in();
        while (true) {
            switch (child.nextSignal()) {
                case PULSE -> charge((long) in.number(0, Integer.MAX_VALUE) << 10, terms);
                case PARTIAL -> onPartial.accept(request.readAnswer(in));
                case ANSWER -> {
                    return request.readAnswer(in);
                }
                case STOPPED -> {
                    terms.token().throwIfCancelled();
                    throw new ProtocolException("it stopped unasked");
                }
                case REFUSED -> throw new PdfException(in.choice(Fault.values()), in.text(Signal.LONGEST_MESSAGE));
            }
        }
    }

    private void charge(long bytes, Supervision terms) throws PdfException {
        memoryBytes = bytes;
        try {
            MemoryBudget.charge(this, bytes, terms.memoryCapBytes());
        } catch (PdfException overrun) {
            close();
            throw overrun;
        }
    }

    private PdfException explain(EngineProcess child, Supervision terms, IOException broken) throws PdfException {
        close();
        if (child.wasKilled()) {
            if (!dismissal.isCancelled()) {
                warmUp();
            }
            terms.token().throwIfCancelled();
            dismissal.throwIfCancelled();
            return new PdfException(Fault.FROZEN, "the PDF engine stopped answering", broken);
        }
        return child.signals() > 0 || child.endedBySignal()
                ? new PdfException(Fault.CRASHED, "it crashed the PDF engine", broken)
                : new PdfException(Fault.NO_ENGINE, "the PDF engine ended as soon as it started", broken);
    }
}
