package dev.riffle.document.export;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.document.Document;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.Reasons;
import java.nio.file.Files;
import java.nio.file.Path;

/** Exports pages of a document on show, behind whatever is visible. It never replaces a file. */
public final class DocumentExport {
    private final Path file;
    private final Contents contents;
    private final ExportSettings settings;
    private final BulkJob bulk;
    private final ExportProgress progress;

    public DocumentExport(Document document, ExportSettings settings, ExportListener listener) {
        this.file = document.file();
        this.contents = document.workbench().contents();
        this.settings = settings;
        this.bulk = document.workbench().startBulk("export");
        this.progress = new ExportProgress(1, listener);
    }

    /** Runs to the end in a nested event loop, and returns how many images were written. */
    public int run() throws InterruptedException {
        try (bulk) {
            bulk.prepare(
                    (engine, terms) -> FileStems.unusedIn(Files.createDirectories(settings.folder()), file),
                    stem -> new FileExport(file, contents, stem, settings, bulk, progress, () -> {}).start(),
                    fault -> progress.failed(
                            file, "could not write to " + settings.folder() + ": " + Reasons.of(fault)));
            bulk.awaitEnd();
        }
        return progress.images();
    }

    public void stop() {
        bulk.stop(Reason.USER, "stopped with Esc");
    }
}
