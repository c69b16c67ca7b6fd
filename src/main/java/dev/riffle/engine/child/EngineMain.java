package dev.riffle.engine.child;

import dev.riffle.engine.wire.Command;
import dev.riffle.engine.wire.WireReader;
import dev.riffle.engine.wire.WireWriter;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;

/** Reads commands until the input closes, and then ends the process, whatever PDFium is doing. */
public final class EngineMain {
    /** PDFium recurses as deeply as a file nests. Untouched stack costs nothing. */
    private static final long PDFIUM_STACK_BYTES = 32L << 20;

    private static final long LINGER_MILLIS = 1000;

    private final WireReader in = new WireReader(new FileInputStream(FileDescriptor.in));
    private final Reporter reporter = new Reporter(new WireWriter(new FileOutputStream(FileDescriptor.out)));
    private final Session session = new Session(reporter);
    private final Services services = new Services(reporter, session::isCancelled);

    private EngineMain() {}

    public static void main(String[] arguments) {
        new EngineMain().run();
    }

    private void run() {
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, error) -> Runtime.getRuntime().halt(1));
        Runtime.getRuntime().addShutdownHook(new Thread(EngineMain::linger));
        new Thread(null, session, "pdfium", PDFIUM_STACK_BYTES).start();
        try {
            while (true) {
                readCommand();
            }
        } catch (EOFException ownerIsGone) {
            // An owner that is alive kills its engines, and never merely closes their input.
            services.removeLeftovers();
            Runtime.getRuntime().halt(0);
        } catch (IOException badRequest) {
            // The owner is still there, and still needs its files.
            Runtime.getRuntime().halt(1);
        }
    }

    private void readCommand() throws IOException {
        Command command = in.choice(Command.values());
        int serial = in.number();
        if (command == Command.CANCEL) {
            session.cancel(serial);
        } else {
            session.accept(serial, services.read(command, in));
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
