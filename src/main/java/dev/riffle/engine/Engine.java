package dev.riffle.engine;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.CancelToken;
import dev.riffle.async.Registration;
import dev.riffle.model.Confinement;
import dev.riffle.model.Fault;
import dev.riffle.model.PageId;
import dev.riffle.model.PdfException;
import dev.riffle.model.Priority;
import dev.riffle.protocol.Describe;
import dev.riffle.protocol.FindPage;
import dev.riffle.protocol.Open;
import dev.riffle.protocol.ReadConfinement;
import dev.riffle.protocol.Reopen;
import dev.riffle.protocol.Request;
import java.io.IOException;
import java.net.ProtocolException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A worker's PDFium. It starts a process when it needs one, opens the file that a call names, and replaces a process
 * that died, was killed or has grown too large. So a bad page fails its own call and no other.
 *
 * <p>A call that is cancelled throws {@link CancellationException}.
 */
public final class Engine implements AutoCloseable {
    /**
     * To find a page, PDFium parses all the pages before it. A jump over more than this many gets a call of its own, so
     * that its time does not count as the page's, nor its memory as growth.
     */
    private static final int LONG_JUMP_PAGES = 2000;

    /** After a failed start, calls fail the same way for this long, rather than start a process each. */
    private static final Duration REST_AFTER_FAILED_START = Duration.ofSeconds(5);

    private final CancelToken dismissal;
    private final Archive archive;
    private volatile @Nullable EngineProcess process;
    private @Nullable Handover handover;

    /** What the last process read in place, for the next one. */
    private List<Reading> held = List.of();

    private @Nullable Reading opened;
    private Registration inPlace = Registration.NONE;
    private @Nullable PageId lastPage;
    private @Nullable PdfException cannotStart;
    private long cannotStartNanos;
    private int serial;
    private volatile Duration startTime = Duration.ZERO;

    /** Whether the open file is the first that this process opened, which is the one that growth is measured from. */
    private boolean isFirstFile;

    /** Null until this process has opened a file. */
    private @Nullable Growth growth;

    /** The highest index of a page that this process has found in the open file. */
    private int furthestPage;

    /** {@code dismissal} kills it in any call, even one that was cancelled more gently before. */
    public Engine(CancelToken dismissal, Archive archive) {
        this.dismissal = dismissal;
        this.archive = archive;
    }

    /** Starts the process early, so that it boots while the caller does something else. */
    public void warmUp() throws PdfException {
        running();
    }

    /** Gets ready to work on a page, so that the time of the call that follows is the page's alone. */
    public void prepare(Source source, PageId page, Supervision terms) throws PdfException {
        Growth.Remedy remedy = growth == null || page.equals(lastPage)
                ? Growth.Remedy.NONE
                : growth.beforePage(
                        page.index(), memoryBytes(), MemoryBudget.ENGINE_CAP_BYTES + source.extraMemoryBytes());
        if (remedy == Growth.Remedy.REPLACE_PROCESS) {
            close();
        }
        twiceIfFrozen(() -> {
            if (remedy == Growth.Remedy.REOPEN_FILE) {
                reopen(source, terms);
            }
            Reading reading = open(source, terms);
            if (page.index() > furthestPage + LONG_JUMP_PAGES) {
                findPages(reading, new Call<>(new FindPage(page.index()), terms));
            }
            return true;
        });
        furthestPage = Math.max(furthestPage, page.index());
        lastPage = page;
    }

    public <T> T call(Source source, Request<T> request, Supervision terms) throws PdfException {
        return call(source, request, terms, partial -> {});
    }

    public <T> T call(Source source, Request<T> request, Supervision terms, Consumer<T> onPartial) throws PdfException {
        return twiceIfFrozen(() -> {
            Reading reading = open(source, terms);
            Call<T> call = new Call<>(request, terms, onPartial, Optional.empty());
            if (request instanceof Describe describe) {
                T pages = findPages(reading, call);
                furthestPage = Math.max(furthestPage, describe.most() - 1);
                return pages;
            }
            return exchange(List.of(reading), call);
        });
    }

    /**
     * Has a PDF written from some files, which PDFium need not be able to open. The process ends with the call, so
     * whatever reads the result back had no part in making it.
     *
     * @param request is given the inputs as the engine is to open them
     * @param file must exist, and the output goes behind what it has. Without one, all is done but the writing.
     */
    @CanIgnoreReturnValue
    public <T> T write(
            List<Source> inputs, Function<List<Open>, Request<T>> request, Optional<Path> file, Supervision terms)
            throws PdfException {
        return write(inputs, request, file, terms, partial -> {});
    }

    public <T> T write(
            List<Source> inputs,
            Function<List<Open>, Request<T>> request,
            Optional<Path> file,
            Supervision terms,
            Consumer<T> onPartial)
            throws PdfException {
        long keptBytes = file.map(known -> known.toFile().length()).orElse(0L);
        return twiceIfFrozen(() -> {
            List<Reading> readings = inputs.stream().map(Reading::new).toList();
            EngineProcess next = null;
            try (Output output = new Output(file, keptBytes, inputs)) {
                runningWith(readings);
                // The process that will read the result back boots meanwhile.
                next = file.isPresent() ? startIfPossible() : null;
                endBeforeReplacing(readings);
                Request<T> writing =
                        request.apply(readings.stream().map(Reading::request).toList());
                output.allow(writing.newBytes());
                return exchange(readings, new Call<>(writing, terms, onPartial, Optional.of(output)));
            } finally {
                close();
                process = next;
            }
        });
    }

    /** Asks a new process, which has read no document and so has no reason to lie. */
    public Confinement confinement(Supervision terms) throws PdfException {
        close();
        return call(new ReadConfinement(), terms);
    }

    /** For a request that needs no file. An engine that gets only these is given none. */
    public <T> T call(Request<T> request, Supervision terms) throws PdfException {
        return twiceIfFrozen(() -> {
            runningWith(List.of());
            return exchange(List.of(), new Call<>(request, terms));
        });
    }

    /** How long its processes have lately taken to start and open a file, or zero. Any thread may ask. */
    public Duration startTime() {
        return startTime;
    }

    /** Any thread may call it, while no call is made. The next call starts another process. */
    public void endIdleProcess() {
        Optional.ofNullable(process).ifPresent(EngineProcess::kill);
    }

    /** As last measured. Any thread may ask. */
    public long memoryBytes() {
        EngineProcess child = process;
        return child == null ? 0 : child.memory().bytes();
    }

    @Override
    public void close() {
        Optional.ofNullable(process).ifPresent(EngineProcess::close);
        Optional.ofNullable(handover).ifPresent(Handover::close);
        inPlace.close();
        process = null;
        handover = null;
        opened = null;
        growth = null;
    }

    /** The file keeps its place as the one that growth is measured from. */
    private void reopen(Source source, Supervision terms) throws PdfException {
        Reading reading = new Reading(source);
        if (opened != null
                && opened.isSameAs(reading)
                && requireNonNull(process).isUsable()) {
            long start = System.nanoTime();
            sendOpen(reading, new Reopen(), terms);
            requireNonNull(growth).reopenedIn(Duration.ofNanos(System.nanoTime() - start));
        }
    }

    /** Makes a call in which PDFium finds many pages, and notes the memory that this took. */
    @CanIgnoreReturnValue
    private <T> T findPages(Reading reading, Call<T> call) throws PdfException {
        MemoryWatch memory = requireNonNull(process).memory();
        long before = memory.measure();
        T answer = exchange(List.of(reading), call);
        if (isFirstFile) {
            requireNonNull(growth).foundPages(Math.max(0, memory.measure() - before));
        }
        return answer;
    }

    private interface Attempt<T> {
        T run() throws PdfException;
    }

    /** A process that was frozen from outside is no fault of the page, so the call is made once more. */
    @CanIgnoreReturnValue
    private <T> T twiceIfFrozen(Attempt<T> attempt) throws PdfException {
        try {
            return attempt.run();
        } catch (PdfException failure) {
            if (failure.fault() == Fault.FROZEN) {
                return attempt.run();
            }
            if (failure.fault() == Fault.NO_ENGINE && !failure.equals(cannotStart)) {
                close();
                cannotStart = failure;
                cannotStartNanos = System.nanoTime();
            }
            throw failure;
        }
    }

    @CanIgnoreReturnValue
    private EngineProcess running() throws PdfException {
        if (cannotStart != null && System.nanoTime() - cannotStartNanos < REST_AFTER_FAILED_START.toNanos()) {
            throw cannotStart;
        }
        EngineProcess child = process;
        if (child == null || !child.isUsable()) {
            close();
            child = SpareEngines.takeOrStart(archive);
            process = child;
        }
        return child;
    }

    /** A process learns once what it may read, so one that cannot be given a file makes way for another. */
    private void runningWith(List<Reading> needed) throws PdfException {
        if (handover != null && !handover.replaceWith(needed)) {
            close();
        }
        EngineProcess child = running();
        if (handover == null) {
            handover = new Handover(needed, held);
            held = handover.held();
            child.grant(handover.grant());
        }
    }

    @CanIgnoreReturnValue
    private Reading open(Source source, Supervision terms) throws PdfException {
        terms.token().throwIfCancelled();
        Reading reading = new Reading(source);
        if (opened == null
                || !opened.isSameAs(reading)
                || !requireNonNull(process).isUsable()) {
            if (opened != null && opened.source().extraMemoryBytes() > source.extraMemoryBytes()) {
                // What the process took for a very long file could be past the cap for this one.
                close();
            }
            opened = null;
            long start = System.nanoTime();
            runningWith(List.of(reading));
            endBeforeReplacing(List.of(reading));
            isFirstFile = growth == null;
            reading.source().notePageCount(sendOpen(reading, reading.request(), terms));
            if (isFirstFile) {
                growth = new Growth(requireNonNull(process).memory().measure());
                noteStart(Duration.ofNanos(System.nanoTime() - start), terms);
            }
        }
        return reading;
    }

    /** Work that yields tells nothing of the machine. A process that was started early seems quicker than it is, so one start lowers the time by half at most. */
    private void noteStart(Duration took, Supervision terms) {
        if (terms.priority() == Priority.FULL) {
            startTime = Collections.max(List.of(took, startTime.dividedBy(2)));
        }
    }

    /** Has the process killed before a save replaces a file that it reads in place. */
    private void endBeforeReplacing(List<Reading> readings) {
        EngineProcess child = requireNonNull(process);
        inPlace.close();
        inPlace = readings.stream()
                .map(reading -> reading.source().beforeReplacing(reading.request(), child::killAndWait))
                .reduce(Registration.NONE, Registration::and);
    }

    /** After a failure, the next call opens the file in full. */
    @CanIgnoreReturnValue
    private <T> T sendOpen(Reading reading, Request<T> opening, Supervision terms) throws PdfException {
        opened = null;
        furthestPage = 0;
        T answer = exchange(List.of(reading), new Call<>(opening, terms));
        opened = reading;
        return answer;
    }

    /** Whatever came of a file that changed meanwhile, an answer or a crash, is worth nothing. */
    @CanIgnoreReturnValue
    private <T> T exchange(List<Reading> readings, Call<T> call) throws PdfException {
        call.terms().token().throwIfCancelled();
        Reading.requireUnchanged(readings);
        requireNonNull(process)
                .in()
                .setVersion(readings.isEmpty() ? 0 : readings.get(0).source().version());
        T answer;
        try {
            answer = converse(
                    requireNonNull(process),
                    call,
                    readings.stream()
                            .mapToLong(reading -> reading.source().extraMemoryBytes())
                            .sum());
        } catch (PdfException failure) {
            Reading.requireUnchanged(readings);
            throw failure;
        }
        Reading.requireUnchanged(readings);
        return answer;
    }

    private <T> T converse(EngineProcess child, Call<T> call, long extraBytes) throws PdfException {
        Brakes brakes = new Brakes(child, ++serial, call.terms(), dismissal, call.isNeededAnyway(), startTime);
        Registration watching = child.memory().duringCall(call.terms().memoryCapBytes() + extraBytes);
        try (brakes;
                watching) {
            child.send(serial, call.terms().priority(), call.request());
            return call.listen(child);
        } catch (IOException broken) {
            throw explain(child, call.terms(), broken);
        } catch (Error midMessage) {
            close();
            throw midMessage;
        }
    }

    private PdfException explain(EngineProcess child, Supervision terms, IOException broken) throws PdfException {
        close();
        Optional<PdfException> overrun = child.memory().overrun();
        if (overrun.isPresent()) {
            return overrun.get();
        }
        if (child.wasKilled()) {
            if (!dismissal.isCancelled()) {
                // Starts the next process now. It loads PDFium as soon as it has been told what it may read.
                runningWith(List.of());
            }
            terms.token().throwIfCancelled();
            dismissal.throwIfCancelled();
            return new PdfException(Fault.FROZEN, "the PDF engine stopped answering", broken);
        }
        if (broken instanceof ProtocolException) {
            return new PdfException(
                    Fault.CRASHED, "it made the PDF engine talk nonsense (" + broken.getMessage() + ")", broken);
        }
        return child.signals() > 0 || child.endedBySignal()
                ? new PdfException(Fault.CRASHED, "it crashed the PDF engine", broken)
                : new PdfException(Fault.NO_ENGINE, "the PDF engine ended as soon as it started", broken);
    }

    private @Nullable EngineProcess startIfPossible() {
        try {
            return EngineProcess.start(archive);
        } catch (PdfException forTheNextCallToReport) {
            return null;
        }
    }
}
