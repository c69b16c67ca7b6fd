package dev.riffle.engine.child;

import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.pdfium.Binding;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;

/** The thread that owns PDFium, and serves one call after another. */
final class Session implements Runnable {
    private record Call(int serial, Services.Step step) {}

    private final Reporter reporter;
    private final BlockingQueue<Call> calls = new ArrayBlockingQueue<>(1);
    private volatile int cancelledSerial = -1;
    private int serial;

    Session(Reporter reporter) {
        this.reporter = reporter;
    }

    /** Called by the reading thread. The owner makes one call at a time. */
    void accept(int serial, Services.Step step) {
        calls.add(new Call(serial, step));
    }

    /** Called by the reading thread, possibly before the call itself or after its end. */
    void cancel(int serial) {
        cancelledSerial = serial;
    }

    @Override
    public void run() {
        Optional<PdfException> broken = loadPdfium();
        try {
            while (true) {
                Call call = calls.take();
                serial = call.serial();
                reporter.begin();
                if (broken.isPresent()) {
                    reporter.refuse(broken.get());
                } else {
                    serve(call.step());
                }
            }
        } catch (IOException | InterruptedException ownerIsGone) {
            // The reading thread finds out too, and ends the process.
        }
    }

    boolean isCancelled() {
        return cancelledSerial == serial;
    }

    private void serve(Services.Step step) throws IOException {
        try {
            step.run();
        } catch (CancellationException asked) {
            reporter.stopped();
        } catch (PdfException refusal) {
            reporter.refuse(refusal);
        } catch (OutOfMemoryError full) {
            reporter.refuse(PdfException.from(full));
        }
    }

    private static Optional<PdfException> loadPdfium() {
        try {
            Binding.initialise();
            return Optional.empty();
        } catch (LinkageError error) {
            String why = String.valueOf(error.getMessage()).lines().limit(2).collect(Collectors.joining(" "));
            return Optional.of(new PdfException(Fault.NO_ENGINE, "PDFium could not be loaded (" + why + ")"));
        }
    }
}
