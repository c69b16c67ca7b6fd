package dev.riffle.worker;

import dev.riffle.model.Confinement;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.model.Priority;
import dev.riffle.pdfium.Binding;
import dev.riffle.pdfium.FontFolders;
import dev.riffle.protocol.Grant;
import dev.riffle.protocol.Request;
import dev.riffle.protocol.WireReader;
import dev.riffle.protocol.WireWriter;
import dev.riffle.system.UserFolders;
import dev.riffle.worker.sandbox.Sandbox;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** An engine confines itself, and then has two loops. One reads commands, and ends the process when the input closes, whatever PDFium is doing. The other serves them. */
public final class EngineMain {
    private record Call(int serial, Priority priority, boolean shortOfMemory, Services.Step step) {}

    private static final long LINGER_MILLIS = 1000;

    /** The calls of one job follow each other sooner than this. */
    private static final long IDLE_MILLIS = 20;

    private final WireReader in;
    private final Reporter reporter;
    private final OpenPages pages = new OpenPages(this::isCancelled);
    private final Services services;
    private final PriorityThreads threads = new PriorityThreads();

    /** The owner makes one call at a time. */
    private final BlockingQueue<Call> calls = new ArrayBlockingQueue<>(1);

    /** A cancel may come before its call, or after its end. */
    private volatile int cancelledSerial = -1;

    private int servedSerial;

    private EngineMain(WireReader in, Reporter reporter, Confinement confinement) {
        this.in = in;
        this.reporter = reporter;
        services = new Services(reporter, confinement, pages);
    }

    public static void main(String[] arguments) {
        UserFolders.followEnvironment();
        System.setProperty("java.awt.headless", "true");
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> end(error));
        Runtime.getRuntime().addShutdownHook(new Thread(EngineMain::linger));
        try {
            start();
        } catch (EOFException ownerIsGone) {
            Runtime.getRuntime().halt(0);
        } catch (IOException badRequest) {
            end(badRequest);
        }
    }

    private static void start() throws IOException {
        InputStream input = new FileInputStream(FileDescriptor.in);
        Reporter reporter = new Reporter(new WireWriter(new FileOutputStream(FileDescriptor.out)));
        EngineMain engine;
        try {
            engine = confined(new WireReader(input), reporter);
        } catch (IOException | LinkageError failure) {
            reporter.refuse(unusable("the PDF engine could not be confined", failure));
            // The owner reads that once it has sent its request, and then ends this process.
            input.transferTo(OutputStream.nullOutputStream());
            throw new EOFException();
        }
        engine.run();
    }

    private static EngineMain confined(WireReader in, Reporter reporter) throws IOException {
        Sandbox sandbox = new Sandbox();
        if (Grant.APPLIES) {
            // Without its cache, fontconfig reads every font, and so long a silence would count as a freeze.
            reporter.begin();
            sandbox.permit(FontFolders.inUse());
            reporter.rest();
        }
        // A spare engine waits here.
        GrantedFiles granted = new GrantedFiles(Grant.CODEC.read(in));
        in.locateFilesBy(granted::locate);
        sandbox.permit(granted.places());
        Confinement confinement = sandbox.enter();
        System.err.println(confinement.description());
        return new EngineMain(in, reporter, confinement);
    }

    private static PdfException unusable(String problem, Throwable cause) {
        String why = String.valueOf(cause.getMessage()).lines().limit(2).collect(Collectors.joining(" "));
        return new PdfException(Fault.NO_ENGINE, problem + " (" + why + ")");
    }

    /** Prints the error and exits. With {@code --verbose}, the owner shows what an engine prints. */
    private static void end(Throwable error) {
        error.printStackTrace();
        Runtime.getRuntime().halt(1);
    }

    private void run() throws IOException {
        new Thread(null, this::serveCalls, "pdfium", PriorityThreads.STACK_BYTES).start();
        while (true) {
            readCommand();
        }
    }

    private void readCommand() throws IOException {
        in.beginMessage();
        String name = in.text(Request.LONGEST_REQUEST_NAME);
        int serial = in.number();
        if (name.equals(Request.CANCEL)) {
            cancelledSerial = serial;
        } else {
            calls.add(new Call(serial, in.choice(Priority.values()), in.flag(), services.read(name, in)));
        }
    }

    /** Runs on the thread that owns PDFium. */
    private void serveCalls() {
        Optional<PdfException> broken = loadPdfium();
        try {
            while (true) {
                Call call = nextCall();
                servedSerial = call.serial();
                pages.setShortOfMemory(call.shortOfMemory());
                reporter.begin();
                if (broken.isPresent()) {
                    reporter.refuse(broken.get());
                } else {
                    threads.run(call.priority(), () -> serveOrEnd(call.step()));
                }
            }
        } catch (IOException | InterruptedException ownerIsGone) {
            // The reading thread finds out too, and ends the process.
        }
    }

    private Call nextCall() throws IOException, InterruptedException {
        if (pages.isCold()) {
            Call soon = calls.poll(IDLE_MILLIS, TimeUnit.MILLISECONDS);
            if (soon != null) {
                return soon;
            }
            pages.warmUp();
        }
        return calls.take();
    }

    private boolean isCancelled() {
        return cancelledSerial == servedSerial;
    }

    private void serveOrEnd(Services.Step step) {
        try {
            serve(step);
        } catch (IOException ownerIsGone) {
            Runtime.getRuntime().halt(0);
        }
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
            return Optional.of(unusable("PDFium could not be loaded", error));
        }
    }

    /** A terminal's Ctrl+C reaches engines too. Waiting lets the owner end them first, so that it reports no crash. */
    private static void linger() {
        try {
            Thread.sleep(LINGER_MILLIS);
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }
}
