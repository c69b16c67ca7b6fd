package dev.riffle.document.export;

import dev.riffle.jobs.HeadlessJobs;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Exports many files on one set of workers. A file is opened only when the workers are about to need it. */
public final class BatchExport {
    private final HeadlessJobs jobs;
    private final List<Path> files;
    private final List<String> stems;
    private final String password;
    private final ExportSettings settings;
    private final ExportProgress progress;
    private int opened;

    /** How many files are being opened. It is bounded, since each has a private copy until its last page is written. */
    private int opening;

    public BatchExport(
            HeadlessJobs jobs, List<Path> files, String password, ExportSettings settings, ExportListener listener) {
        Set<Path> seen = new HashSet<>();
        this.jobs = jobs;
        this.files = files.stream()
                .filter(file -> seen.add(file.toAbsolutePath().normalize()))
                .toList();
        this.stems = FileStems.distinct(this.files);
        this.password = password;
        this.settings = settings;
        this.progress = new ExportProgress(this.files.size(), listener);
    }

    /** The work goes on in {@link HeadlessJobs#finish}. */
    public void start() {
        // A sheet's cells come back as pixels, which should not pile up.
        if (settings.sheetColumns() == 0) {
            jobs.bulk().letWorkersRunAhead();
        }
        jobs.bulk().setOnRoom(this::openMore);
        openMore();
        if (files.size() == 1) {
            jobs.warmUp();
        }
    }

    private void openMore() {
        while (opened < files.size() && opening <= jobs.workers() && jobs.bulk().hasRoom()) {
            opening++;
            Path file = files.get(opened);
            String stem = stems.get(opened++);
            jobs.bulk()
                    .open(
                            file,
                            password,
                            (opened, hold) -> {
                                opening--;
                                progress.opened(file, opened);
                                new FileExport(
                                                file,
                                                opened.contents(),
                                                stem,
                                                settings,
                                                Optional.empty(),
                                                jobs.bulk(),
                                                progress,
                                                hold::close)
                                        .start();
                            },
                            reason -> {
                                opening--;
                                progress.failed(file, reason);
                                progress.fileHas(0);
                            });
        }
    }
}
