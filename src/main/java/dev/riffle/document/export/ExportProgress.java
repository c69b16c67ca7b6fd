package dev.riffle.document.export;

import dev.riffle.jobs.OpenFile;
import dev.riffle.model.Progress;
import java.nio.file.Path;
import java.time.Duration;

/** Counts an export's pages for its listener. While files are still unopened, the total is an estimate. */
final class ExportProgress {
    private final long startedNanos = System.nanoTime();
    private final int files;
    private final ExportListener listener;
    private int filesKnown;
    private long pagesKnown;
    private long done;
    private int images;

    ExportProgress(int files, ExportListener listener) {
        this.files = files;
        this.listener = listener;
    }

    void fileHas(int pages) {
        filesKnown++;
        pagesKnown += pages;
        pagesEnded(0);
    }

    void pagesEnded(int pages) {
        done += pages;
        listener.progressed(new Progress(
                done, pagesKnown * files / filesKnown, Duration.ofNanos(System.nanoTime() - startedNanos)));
    }

    void imageWritten() {
        images++;
    }

    int images() {
        return images;
    }

    void opened(Path file, OpenFile opened) {
        opened.remarks().forEach(remark -> listener.remarked(file, remark));
    }

    void failed(Path file, String problem) {
        listener.failed(file, problem);
    }
}
