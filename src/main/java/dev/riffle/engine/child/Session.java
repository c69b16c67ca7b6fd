package dev.riffle.engine.child;

import static java.util.Objects.requireNonNull;

import dev.riffle.engine.image.Picture;
import dev.riffle.engine.wire.Describe;
import dev.riffle.engine.wire.Encode;
import dev.riffle.engine.wire.Inspect;
import dev.riffle.engine.wire.Open;
import dev.riffle.engine.wire.Render;
import dev.riffle.model.DocumentInfo;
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
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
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

    void inspect() throws IOException {
        DocumentInfo info = requireNonNull(document).info();
        reporter.answer(out -> Inspect.writeAnswer(out, info));
    }

    void render(Render request) throws IOException, PdfException {
        try (Bitmap bitmap = new Bitmap(Rect.around(request.areas()))) {
            Reporter.Body picture = out -> request.writeAnswer(out, bitmap.bytes(), bitmap.area());
            draw(request.raster(), bitmap, request.partials() ? new Sketch(bitmap, picture) : null);
            reporter.answer(picture);
        }
    }

    void encode(Encode request) throws IOException, PdfException {
        Raster raster = request.render().raster();
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (Bitmap bitmap = new Bitmap(raster.bounds())) {
            draw(raster, bitmap, null);
            new Picture(bitmap.bytes().asIntBuffer(), raster.width(), raster.height(), request.pixelsPerPoint())
                    .write(request.format(), file);
        }
        reporter.answer(out -> out.blob(file.toByteArray()));
    }

    private void draw(Raster raster, Bitmap bitmap, @Nullable Sketch sketch) throws PdfException {
        PdfPage page = page(raster.page());
        reporter.watch(sketch);
        try {
            if (isCancelled() || !page.render(bitmap, raster.width(), raster.height(), this::isCancelled)) {
                throw new CancellationException();
            }
        } finally {
            reporter.watch(null);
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
