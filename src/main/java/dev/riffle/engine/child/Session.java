package dev.riffle.engine.child;

import static java.util.Objects.requireNonNull;

import dev.riffle.engine.wire.Describe;
import dev.riffle.engine.wire.Open;
import dev.riffle.engine.wire.Render;
import dev.riffle.model.Fault;
import dev.riffle.model.PageId;
import dev.riffle.model.PageSize;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.pdfium.Binding;
import dev.riffle.pdfium.Bitmap;
import dev.riffle.pdfium.PdfDocument;
import dev.riffle.pdfium.PdfPage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The thread that owns PDFium and the open document, and what it does for each request. */
final class Session implements Runnable {
    /** One call's work, which ends by sending an answer or by throwing. */
    interface Step {
        void run() throws IOException, PdfException;
    }

    private record Call(int serial, Step step) {}

    /** With more memory than this in use, only the current page stays loaded. */
    private static final long LEAN_BYTES = 128L << 20;

    private final Reporter reporter;
    private final BlockingQueue<Call> calls = new ArrayBlockingQueue<>(1);
    private volatile int cancelledSerial = -1;
    private int serial;
    private @Nullable PdfDocument document;

    Session(Reporter reporter) {
        this.reporter = reporter;
    }

    /** Called by the reading thread. The owner makes one call at a time. */
    void accept(int serial, Step step) {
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

    void open(Open request) throws IOException, PdfException {
        if (document != null) {
            document.close();
            document = null;
        }
        document = PdfDocument.open(request.path(), request.password());
        int count = document.pageCount();
        if (count < 1) {
            throw new PdfException(Fault.DAMAGED, "it has no pages");
        }
        reporter.pulse();
        reporter.answer(out -> out.number(count));
    }

    void describe() throws IOException {
        PdfDocument open = requireNonNull(document);
        List<PageSize> sizes = new ArrayList<>();
        List<String> labels = new ArrayList<>();
        for (int index = 0, count = open.pageCount(); index < count; index++) {
            sizes.add(open.pageSize(index));
            labels.add(open.pageLabel(index));
        }
        reporter.answer(out -> Describe.writeAnswer(out, sizes, labels));
    }

    void render(Render request) throws IOException, PdfException {
        Raster raster = request.raster();
        PdfPage page = page(raster.page());
        try (Bitmap bitmap = new Bitmap(Rect.around(request.areas()))) {
            Reporter.Body picture = out -> request.writeAnswer(out, bitmap.bytes(), bitmap.area());
            boolean done;
            try {
                if (request.partials()) {
                    reporter.watch(new Sketch(bitmap, picture));
                }
                done = !isCancelled() && page.render(bitmap, raster.width(), raster.height(), this::isCancelled);
            } finally {
                reporter.watch(null);
            }
            if (done) {
                reporter.answer(picture);
            } else {
                reporter.stopped();
            }
        }
    }

    private PdfPage page(PageId id) throws PdfException {
        PdfDocument open = requireNonNull(document);
        PdfPage page = open.page(id.index());
        if (reporter.memoryBytes() > LEAN_BYTES) {
            open.keepPages(1);
        }
        return page;
    }

    private boolean isCancelled() {
        return cancelledSerial == serial;
    }

    private void serve(Step step) throws IOException {
        try {
            step.run();
        } catch (PdfException refusal) {
            reporter.refuse(refusal);
        } catch (OutOfMemoryError full) {
            reporter.refuse(new PdfException(Fault.OUT_OF_MEMORY, "it ran out of memory"));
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
