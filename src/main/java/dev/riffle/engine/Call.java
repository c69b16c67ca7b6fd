package dev.riffle.engine;

import dev.riffle.async.Registration;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.protocol.FindPage;
import dev.riffle.protocol.Open;
import dev.riffle.protocol.Reopen;
import dev.riffle.protocol.Request;
import dev.riffle.protocol.Signal;
import dev.riffle.protocol.WireReader;
import java.io.IOException;
import java.net.ProtocolException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One request to an engine, and all that it sends until its answer. Nothing that it sends is trusted.
 *
 * @param output empty unless the request is to write a PDF
 */
record Call<T>(Request<T> request, Supervision terms, Consumer<T> onPartial, Optional<Output> output) {
    /** Partial pictures that come faster are dropped, or they would pile up. An honest engine sends far fewer. */
    private static final Duration PARTIALS_APART = Duration.ofMillis(100);

    Call(Request<T> request, Supervision terms) {
        this(request, terms, partial -> {}, Optional.empty());
    }

    /** Whether this is work that the next call would only have to repeat. */
    boolean isNeededAnyway() {
        return request instanceof Open || request instanceof Reopen || request instanceof FindPage;
    }

    /** After an {@link IOException} the process is of no more use. */
    T listen(EngineProcess process) throws IOException, PdfException {
        WireReader in = process.in();
        long nextPartialNanos = System.nanoTime();
        while (true) {
            switch (process.nextSignal()) {
                case PULSE -> {}
                case PARTIAL -> {
                    T partial = request.answer().read(in);
                    if (System.nanoTime() - nextPartialNanos >= 0) {
                        nextPartialNanos = System.nanoTime() + PARTIALS_APART.toNanos();
                        onPartial.accept(partial);
                    }
                }
                case OUTPUT -> write(in.blob(Signal.LONGEST_OUTPUT), process);
                case ANSWER -> {
                    return request.answer().read(in);
                }
                case STOPPED -> {
                    terms.token().throwIfCancelled();
                    throw new ProtocolException("it stopped unasked");
                }
                case REFUSED -> throw refusalFrom(in);
            }
        }
    }

    private void write(byte[] piece, EngineProcess process) throws IOException, PdfException {
        Registration writing = process.whileUnheard();
        try (writing) {
            output.orElseThrow(() -> new ProtocolException("it wrote a file unasked"))
                    .append(piece);
        }
    }

    private static PdfException refusalFrom(WireReader in) throws IOException {
        Fault fault = in.choice(Fault.values());
        String reason = in.line(Signal.LONGEST_MESSAGE);
        if (reason.isEmpty()) {
            throw new ProtocolException("it refused without a reason");
        }
        return new PdfException(fault, reason);
    }
}
