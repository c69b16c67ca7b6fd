package dev.riffle.pipeline.export;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.pipeline.OpenDocument;
import dev.riffle.pipeline.work.Contents;
import dev.riffle.pipeline.work.Sweep;
import java.nio.file.Files;
import java.nio.file.Path;

/** Exports pages of a document on show, behind whatever is visible. It never replaces a file. */
public final class DocumentExport {
    private final Path file;
    private final Contents contents;
    private final ExportSettings settings;
    private final Sweep sweep;
    private final Tally tally;

    public DocumentExport(OpenDocument document, ExportSettings settings, ExportListener listener) {
        this.file = document.file();
        this.contents = document.workbench().contents();
        this.settings = settings;
        this.sweep = document.workbench().newSweep("export");
        this.tally = new Tally(1, listener);
    }

    /** Runs to the end in a nested event loop, and returns how many images were written. */
    public int run() throws InterruptedException {
        try (sweep) {
            sweep.prepare(
                    (engine, terms) -> Stems.unusedIn(Files.createDirectories(settings.folder()), file),
                    stem -> new FileExport(file, contents, stem, settings, sweep, tally, () -> {}).start(),
                    fault -> tally.failed(
                            file, "could not write to " + settings.folder() + ": " + Sweep.reasonOf(fault)));
            sweep.awaitEnd();
        }
        return tally.images();
    }

    public void stop() {
        sweep.stop(Reason.USER, "stopped with Esc");
    }
}
