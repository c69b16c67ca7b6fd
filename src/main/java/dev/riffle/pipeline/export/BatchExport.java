package dev.riffle.pipeline.export;

import dev.riffle.pipeline.work.Workshop;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Exports many files on one set of workers. A file is opened only when the workers are about to need it. */
public final class BatchExport {
    private final Workshop workshop;
    private final List<Path> files;
    private final List<String> stems;
    private final String password;
    private final ExportSettings settings;
    private final Tally tally;
    private int opened;

    /** Files that are being opened. Each will have a private copy until its last page is written. */
    private int inHand;

    public BatchExport(
            Workshop workshop, List<Path> files, String password, ExportSettings settings, ExportListener listener) {
        Set<Path> seen = new HashSet<>();
        this.workshop = workshop;
        this.files = files.stream()
                .filter(file -> seen.add(file.toAbsolutePath().normalize()))
                .toList();
        this.stems = Stems.distinct(this.files);
        this.password = password;
        this.settings = settings;
        this.tally = new Tally(this.files.size(), listener);
    }

    /** The work goes on in {@link Workshop#finish}. */
    public void start() {
        // A sheet's cells come back as pixels, which should not pile up.
        if (settings.sheetColumns() == 0) {
            workshop.sweep().letWorkersRunAhead();
        }
        workshop.sweep().setOnRoom(this::openMore);
        openMore();
        if (files.size() == 1) {
            workshop.warmUp();
        }
    }

    private void openMore() {
        while (opened < files.size()
                && inHand <= workshop.workers()
                && workshop.sweep().hasRoom()) {
            inHand++;
            Path file = files.get(opened);
            String stem = stems.get(opened++);
            workshop.open(
                    file,
                    password,
                    (edition, hold) -> {
                        inHand--;
                        new FileExport(file, edition.contents(), stem, settings, workshop.sweep(), tally, hold::close)
                                .start();
                    },
                    reason -> {
                        inHand--;
                        tally.failed(file, reason);
                        tally.fileHas(0);
                    });
        }
    }
}
