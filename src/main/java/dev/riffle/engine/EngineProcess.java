package dev.riffle.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.riffle.async.Registration;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.model.Priority;
import dev.riffle.protocol.Grant;
import dev.riffle.protocol.Request;
import dev.riffle.protocol.Signal;
import dev.riffle.protocol.WireReader;
import dev.riffle.protocol.WireWriter;
import dev.riffle.system.Trace;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** One child process and its pipes. Its worker sends and reads; any thread may cancel or kill. */
final class EngineProcess implements AutoCloseable {
    /** The statuses of SIGKILL and SIGTERM. */
    private static final Set<Integer> ENDED_BY_SIGNAL = Set.of(137, 143);

    /** With more memory than this in use, an engine is told to keep only the current page loaded. */
    private static final long LEAN_BYTES = 128L << 20;

    private final Process process;
    private final WireReader in;
    private final WireWriter out;
    private final Lock writing = new ReentrantLock();
    private final AtomicLong signals = new AtomicLong();
    private final MemoryWatch memory = new MemoryWatch(this);
    private volatile boolean killed;
    private volatile boolean unheard;

    private EngineProcess(Process process) {
        this.process = process;
        this.in = new WireReader(process.getInputStream());
        this.out = new WireWriter(process.getOutputStream());
    }

    static EngineProcess start(Archive archive) throws PdfException {
        try {
            Process process = EngineCommand.create(archive).start();
            Trace.say("engine " + process.pid() + " started");
            return new EngineProcess(process);
        } catch (IOException error) {
            throw new PdfException(
                    Fault.NO_ENGINE, "the PDF engine could not start (" + error.getMessage() + ")", error);
        }
    }

    long pid() {
        return process.pid();
    }

    MemoryWatch memory() {
        return memory;
    }

    /** Reads the first word of the next message. */
    Signal nextSignal() throws IOException {
        in.beginMessage();
        Signal signal = in.choice(Signal.values());
        signals.incrementAndGet();
        passOnRemarks();
        return signal;
    }

    /** How many messages it has begun. */
    long signals() {
        return signals.get();
    }

    WireReader in() {
        return in;
    }

    /** Tells the process what it may read. This must come before any request. */
    void grant(Grant grant) {
        writing.lock();
        try {
            Grant.CODEC.write(out, grant);
            out.flush();
        } catch (IOException alreadyDead) {
            // The worker learns of it from its first call.
        } finally {
            writing.unlock();
        }
    }

    void send(int serial, Priority priority, Request<?> request) throws IOException {
        writing.lock();
        try {
            out.text(request.name(), Request.LONGEST_REQUEST_NAME);
            out.number(serial);
            out.choice(priority);
            out.flag(memory.bytes() > LEAN_BYTES);
            request.writeTo(out);
            out.flush();
        } finally {
            writing.unlock();
        }
    }

    /** Sets the flag that the pause callback reads. It never waits for a send, which a frozen process could hold up. */
    void askToStop(int serial) {
        if (!writing.tryLock()) {
            return;
        }
        try {
            out.text(Request.CANCEL, 0);
            out.number(serial);
            out.flush();
        } catch (IOException alreadyDead) {
            // The worker learns of it from its read.
        } finally {
            writing.unlock();
        }
    }

    /** Ends the process and notes that this was on purpose, so that it is not taken for a crash. */
    void kill() {
        killed = true;
        end();
    }

    /** Returns once the process is gone. A call that was under way is made again in a new one. */
    void killAndWait() {
        kill();
        process.onExit().join();
    }

    /** Goes by the handle, because {@link Process#destroyForcibly} closes streams that the worker has locked. */
    void end() {
        process.toHandle().destroyForcibly();
    }

    /** While its worker is busy with a disk, nobody would hear the engine, which then seems silent. */
    Registration whileUnheard() {
        unheard = true;
        return () -> unheard = false;
    }

    boolean isUnheard() {
        return unheard;
    }

    boolean wasKilled() {
        return killed;
    }

    /** Once it is closed: whether a signal ended it, rather than a fault in starting. */
    boolean endedBySignal() {
        return !process.isAlive() && ENDED_BY_SIGNAL.contains(process.exitValue());
    }

    boolean isUsable() {
        return !killed && process.isAlive();
    }

    /** An engine holds nothing worth saving, so it is always killed. Returns once it is gone. */
    @Override
    public void close() {
        memory.close();
        boolean died = !killed && !process.isAlive();
        passOnRemarks();
        process.destroyForcibly();
        try {
            int status = process.waitFor();
            Trace.say("engine " + process.pid() + (died ? " died with status " + status : " ended"));
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }

    /**
     * Copies its standard error to the trace. That is a pipe and not the user's terminal, from which the engine could
     * read what is typed.
     */
    private void passOnRemarks() {
        if (Trace.isOn()) {
            try {
                InputStream remarks = process.getErrorStream();
                // On Windows readNBytes takes a pipe for an empty file.
                byte[] bytes = new byte[remarks.available()];
                new String(bytes, 0, Math.max(0, remarks.read(bytes)), UTF_8)
                        .lines()
                        .forEach(line -> Trace.say("engine " + process.pid() + ": " + line));
            } catch (IOException closed) {
                // It has nothing more to say.
            }
        }
    }
}
