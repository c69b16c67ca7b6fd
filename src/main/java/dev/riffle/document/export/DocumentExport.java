package dev.riffle.document.export;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.Operation;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.PageDrawing;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** Exports pages of a document on show, behind whatever is visible. It never replaces a file. */
public final class DocumentExport {
    private final Path file;
    private final Contents contents;
    private final ExportSettings settings;
    private final Optional<PageDrawing> drawing;
    private final BulkJob bulk;
    private final ExportProgress progress;
    private final Operation operation;
    private boolean stopped;

    /** Without a drawing, the pages are exported as they are. {@code onProblem} hears of each thing that was not written. */
    public DocumentExport(
            DocumentContext context,
            ExportSettings settings,
            Optional<PageDrawing> drawing,
            Consumer<String> onProblem) {
        this.drawing = drawing;
        this.file = context.copy().get().saved().path();
        this.contents = context.copy().get().markedContents();
        this.settings = settings;
        this.bulk = context.jobs()
                .startBulk("export", drawing.map(PageDrawing::sources).orElse(contents));
        this.operation = context.operations().start(Operation.Kind.EXPORT, this::stop);
        this.progress = new ExportProgress(1, new ExportListener() {
            @Override
            public void progressed(Progress now) {
                operation.report(now.done(), now.total());
            }

            @Override
            public void failed(Path from, String problem) {
                onProblem.accept(problem);
            }
        });
    }

    /** Runs to the end in a nested event loop, and returns how many images were written. */
    public int run() throws InterruptedException {
        try (bulk;
                operation) {
            bulk.prepare(
                    (engine, terms) -> FileStems.unusedIn(Files.createDirectories(settings.folder()), file),
                    stem -> new FileExport(file, contents, stem, settings, drawing, bulk, progress, () -> {}).start(),
                    fault -> progress.failed(
                            file, "could not write to " + settings.folder() + ": " + Reasons.of(fault)));
            bulk.awaitEnd();
        }
        return progress.images();
    }

    public boolean wasStopped() {
        return stopped;
    }

    private void stop() {
        stopped = true;
        bulk.stop(Reason.USER, "stopped with Esc");
    }
}
