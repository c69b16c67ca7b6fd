package dev.riffle.engine.child;

import dev.riffle.engine.wire.Command;
import dev.riffle.engine.wire.Encode;
import dev.riffle.engine.wire.Open;
import dev.riffle.engine.wire.Render;
import dev.riffle.engine.wire.WireReader;
import dev.riffle.engine.wire.WireWriter;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads commands until the input closes, and then ends the process, whatever PDFium is doing. */
public final class EngineMain {
    /** PDFium recurses as deeply as a file nests. Untouched stack costs nothing. */
    private static final long PDFIUM_STACK_BYTES = 32L << 20;

    private static final long LINGER_MILLIS = 1000;

    private final WireReader in = new WireReader(new FileInputStream(FileDescriptor.in));
    private final Session session = new Session(new Reporter(new WireWriter(new FileOutputStream(FileDescriptor.out))));
    private @Nullable File disposable;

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
        } catch (IOException ownerIsGone) {
            // An owner that is alive kills its engines, and never merely closes their input.
            if (disposable != null && disposable.delete()) {
                disposable.getParentFile().delete();
            }
            Runtime.getRuntime().halt(0);
        }
    }

    private void readCommand() throws IOException {
        Command command = in.choice(Command.values());
        int serial = in.number();
        switch (command) {
            case CANCEL -> session.cancel(serial);
            case OPEN -> {
                Open open = Open.readFrom(in);
                disposable = open.disposable() ? new File(open.path()) : null;
                session.accept(serial, () -> session.open(open));
            }
            case DESCRIBE -> session.accept(serial, session::describe);
            case INSPECT -> session.accept(serial, session::inspect);
            case ENCODE -> {
                Encode encode = Encode.readFrom(in);
                session.accept(serial, () -> session.encode(encode));
            }
            case RENDER -> {
                Render render = Render.readFrom(in);
                session.accept(serial, () -> session.render(render));
            }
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
