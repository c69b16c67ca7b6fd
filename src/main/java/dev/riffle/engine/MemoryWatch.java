package dev.riffle.engine;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.concurrent.GuardedBy;
import dev.riffle.async.Registration;
import dev.riffle.async.SharedTimer;
import dev.riffle.model.PdfException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Measures one engine's memory on the timer's thread, whatever the engine sends, and kills it when it has too much. */
final class MemoryWatch implements AutoCloseable {
    /** A page that takes memory without end takes about 10 MiB in this time. */
    private static final Duration AT_WORK = Duration.ofMillis(20);

    /** Only an engine that has been taken over grows between calls. */
    private static final Duration AT_REST = Duration.ofSeconds(1);

    private final EngineProcess process;
    private volatile long bytes;
    private volatile long capBytes = MemoryBudget.ENGINE_CAP_BYTES;
    private volatile @Nullable PdfException overrun;

    @GuardedBy("this")
    private boolean inCall;

    @GuardedBy("this")
    private boolean resting = true;

    @GuardedBy("this")
    private boolean closed;

    @GuardedBy("this")
    private Registration next = Registration.NONE;

    MemoryWatch(EngineProcess process) {
        this.process = process;
    }

    /** Watches closely, until the registration is closed. */
    synchronized Registration duringCall(long capBytes) {
        this.capBytes = capBytes;
        inCall = true;
        if (resting) {
            schedule();
        }
        return this::endCall;
    }

    /** As last measured. */
    long bytes() {
        return bytes;
    }

    @CanIgnoreReturnValue
    long measure() {
        Footprint now = Footprint.of(process.pid());
        if (now.evasive()) {
            process.end();
        }
        bytes = now.bytes();
        return now.bytes();
    }

    /** Why it killed the engine, if it did. */
    Optional<PdfException> overrun() {
        return Optional.ofNullable(overrun);
    }

    @Override
    public synchronized void close() {
        closed = true;
        bytes = 0;
        next.close();
        MemoryBudget.release(this);
    }

    private synchronized void endCall() {
        inCall = false;
    }

    private synchronized void check() {
        if (closed || !process.isUsable()) {
            close();
            return;
        }
        try {
            MemoryBudget.charge(this, measure(), capBytes);
            schedule();
        } catch (PdfException tooMuch) {
            overrun = tooMuch;
            process.kill();
            close();
        }
    }

    @GuardedBy("this")
    private void schedule() {
        resting = !inCall;
        next.close();
        next = SharedTimer.after(resting ? AT_REST : AT_WORK, this::check);
    }
}
