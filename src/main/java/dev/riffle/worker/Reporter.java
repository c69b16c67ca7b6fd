package dev.riffle.worker;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import dev.riffle.model.PdfException;
import dev.riffle.protocol.Signal;
import dev.riffle.protocol.WireWriter;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Everything that an engine sends. While a call lasts, a thread of its own sends pulses and partial pictures, which
 * go on even when PDFium never returns. Between calls it sleeps.
 */
final class Reporter {
    interface Body {
        void writeTo(WireWriter out) throws IOException;
    }

    private static final long PULSE_MILLIS = 50;

    @GuardedBy("this")
    private final WireWriter out;

    @GuardedBy("this")
    private boolean inCall;

    @GuardedBy("this")
    private @Nullable PartialPicture partial;

    Reporter(WireWriter out) {
        this.out = out;
        new Thread(this::keepReporting, "reporter").start();
    }

    synchronized void begin() {
        inCall = true;
        notifyAll();
    }

    /** Stops the pulses without sending an answer, after work that was not a call. */
    synchronized void rest() {
        inCall = false;
    }

    /**
     * Sets the picture to send while it is drawn. Once this has returned, the previous one's bitmap is no longer read.
     */
    synchronized void watch(@Nullable PartialPicture partial) {
        this.partial = partial;
    }

    /** For the bytes of a new PDF, which only the owner can put on a disk. Flush it before the answer. */
    OutputStream output() {
        OutputStream pieces = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                sendOutput(new byte[] {(byte) value});
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                for (int at = offset; at < offset + length; at += Signal.LONGEST_OUTPUT) {
                    sendOutput(Arrays.copyOfRange(bytes, at, Math.min(offset + length, at + Signal.LONGEST_OUTPUT)));
                }
            }
        };
        return new BufferedOutputStream(pieces, Signal.LONGEST_OUTPUT);
    }

    void answer(Body body) throws IOException {
        end(Signal.ANSWER, body);
    }

    /** An answer as far as it has got. */
    synchronized void partial(Body body) {
        try {
            send(Signal.PARTIAL, body);
        } catch (IOException ownerIsGone) {
            throw new UncheckedIOException(ownerIsGone);
        }
    }

    void stopped() throws IOException {
        end(Signal.STOPPED, wire -> {});
    }

    void refuse(PdfException refusal) throws IOException {
        end(Signal.REFUSED, wire -> {
            wire.choice(refusal.fault());
            wire.text(refusal.getMessage(), Signal.LONGEST_MESSAGE);
        });
    }

    private synchronized void sendOutput(byte[] piece) throws IOException {
        send(Signal.OUTPUT, wire -> wire.blob(piece));
    }

    private synchronized void end(Signal signal, Body body) throws IOException {
        inCall = false;
        send(signal, body);
    }

    @GuardedBy("this")
    private void send(Signal signal, Body body) throws IOException {
        out.choice(signal);
        body.writeTo(out);
        out.flush();
    }

    private void keepReporting() {
        try {
            while (true) {
                awaitCall();
                Thread.sleep(PULSE_MILLIS);
                report();
            }
        } catch (IOException | InterruptedException ownerIsGone) {
            // The reading thread finds out too, and ends the process.
        }
    }

    private synchronized void awaitCall() throws InterruptedException {
        while (!inCall) {
            wait();
        }
    }

    private synchronized void report() throws IOException {
        if (inCall) {
            send(Signal.PULSE, wire -> {});
            if (partial != null && partial.hasNews()) {
                send(Signal.PARTIAL, partial.picture());
            }
        }
    }
}
