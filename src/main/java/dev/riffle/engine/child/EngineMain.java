package dev.riffle.engine.child;

import dev.riffle.engine.wire.Command;
import dev.riffle.engine.wire.WireReader;
import dev.riffle.engine.wire.WireWriter;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.pdfium.Binding;
import dev.riffle.system.UserFolders;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;

/** An engine's two loops. One reads commands, and ends the process when the input closes, whatever PDFium is doing. The other serves them. */
public final class EngineMain {
    private record Call(int serial, Services.Step step) {}

    /** PDFium recurses as deeply as a file nests. Untouched stack costs nothing. */
    private static final long PDFIUM_STACK_BYTES = 32L << 20;

    private static final long LINGER_MILLIS = 1000;

    private final WireReader in = new WireReader(new FileInputStream(FileDescriptor.in));
    private final Reporter reporter = new Reporter(new WireWriter(new FileOutputStream(FileDescriptor.out)));
    private final Services services = new Services(reporter, this::isCancelled);

    /** The owner makes one call at a time. */
    private final BlockingQueue<Call> calls = new ArrayBlockingQueue<>(1);

    /** A cancel may come before its call, or after its end. */
    private volatile int cancelledSerial = -1;

    private int servedSerial;

    private EngineMain() {}

    public static void main(String[] arguments) {
        UserFolders.followEnvironment();
        System.setProperty("java.awt.headless", "true");
        new EngineMain().run();
    }

    private void run() {
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, error) -> Runtime.getRuntime().halt(1));
        Runtime.getRuntime().addShutdownHook(new Thread(EngineMain::linger));
        new Thread(null, this::serveCalls, "pdfium", PDFIUM_STACK_BYTES).start();
        try {
            while (true) {
                readCommand();
            }
        } catch (IOException ownerIsGoneOrConfused) {
            Runtime.getRuntime().halt(1);
        }
    }

    private void readCommand() throws IOException {
        in.beginMessage();
        Command command = in.choice(Command.values());
        int serial = in.number();
        if (command == Command.CANCEL) {
            cancelledSerial = serial;
        } else {
            calls.add(new Call(serial, services.read(command, in)));
        }
    }

    /** Runs on the thread that owns PDFium. */
    private void serveCalls() {
        Optional<PdfException> broken = loadPdfium();
        try {
            while (true) {
                Call call = calls.take();
                servedSerial = call.serial();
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

    private boolean isCancelled() {
        return cancelledSerial == servedSerial;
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

    /** A terminal's Ctrl+C reaches engines too. Their owner gets the time to end them, and so sees no crash. */
    private static void linger() {
        try {
            Thread.sleep(LINGER_MILLIS);
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }
}
