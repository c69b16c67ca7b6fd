package dev.riffle.cli;

import dev.riffle.document.export.BatchExport;
import dev.riffle.document.export.ExportListener;
import dev.riffle.document.export.ExportSettings;
import dev.riffle.model.ImageFormat;
import dev.riffle.model.ImageSize;
import dev.riffle.model.PageRanges;
import dev.riffle.model.Progress;
import dev.riffle.system.FileErrors;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code riffle render}. */
@Command(name = "render", description = "Write pages as images, named DIR/<stem>-<page>.png.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RenderCommand extends Subcommand implements ExportListener {
    static final class Formats implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return List.of("png", "jpeg").iterator();
        }
    }

    private static final int USUAL_SIZE = 256;
    private static final int MOST_COLUMNS = 100;
    private static final int MOST_WORKERS = 256;
    private static final int LONGEST_TIMEOUT_SECONDS = 1_000_000;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "PDF files, or a dash for standard input.")
    List<Path> files;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            required = true,
            description = "The folder, which is made if need be. A dash prints one page.")
    Path folder;

    @Option(names = "--pages", paramLabel = "RANGES", description = "Such as 1-5,9,20- (default: all).")
    String pages = "1-";

    @Option(names = "--size", paramLabel = "PIXELS", description = "The longer side (default: 256).")
    @Nullable
    Integer size;

    @Option(names = "--dpi", paramLabel = "N", description = "A resolution, in place of a size.")
    @Nullable
    Double dpi;

    @Option(
            names = "--format",
            paramLabel = "png|jpeg",
            completionCandidates = Formats.class,
            description = "The kind of image (default: png).")
    String format = "png";

    @Option(names = "--sheet", paramLabel = "COLUMNS", description = "Write contact sheets: <stem>-sheet-<n>.png.")
    @Nullable
    Integer columns;

    @Option(names = "--workers", paramLabel = "N", description = "How many engines (default: one for each core).")
    int workers = Math.min(MOST_WORKERS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "How long a page may take (default: 60).")
    double timeout = ExportSettings.USUAL_TIMEOUT_SECONDS;

    private TerminalProgress bar;
    private boolean anyFailed;

    @Override
    public Integer call() throws InterruptedException {
        boolean piped = folder.equals(FileArguments.DASH);
        if (piped && (files.size() > 1 || !pages.strip().matches("[0-9]+"))) {
            throw wrongUsage("--out -: standard output takes one image, so name one file, and one page with --pages");
        }
        Path standIn = writable(folder);
        folder = piped ? standIn.resolveSibling("") : folder;
        ExportSettings settings = new ExportSettings(
                folder,
                option("--pages", () -> PageRanges.parse(pages)),
                imageSize(),
                imageFormat(),
                columns == null ? 0 : between("--sheet", columns, MOST_COLUMNS),
                timeout());
        between("--workers", workers, MOST_WORKERS);

        if (folder.toString().isEmpty()) {
            throw wrongUsage("--out: the folder's name is empty");
        }
        String password = password();
        try {
            Files.createDirectories(folder);
        } catch (IOException error) {
            complain(folder, "could not make the folder: " + FileErrors.describe(error));
            return 1;
        }

        List<Path> inputs = files.stream().map(this::readable).toList();
        bar = new TerminalProgress(err());
        boolean finished =
                withEngines(workers, "export", jobs -> new BatchExport(jobs, inputs, password, settings, this).start());
        if (piped && finished) {
            moveImageTo(standIn);
        }
        return !finished ? INTERRUPTED : anyFailed ? 1 : 0;
    }

    @Override
    void tidyUp() {
        bar.erase();
    }

    @Override
    public void progressed(Progress progress) {
        bar.show(progress);
    }

    @Override
    public void failed(Path file, String problem) {
        anyFailed = true;
        remarked(file, problem);
    }

    @Override
    public void remarked(Path file, String problem) {
        bar.erase();
        complain(file, problem);
    }

    private Duration timeout() {
        if (!(timeout >= 0.001 && timeout <= LONGEST_TIMEOUT_SECONDS)) {
            throw wrongUsage(
                    "--timeout: " + timeout + " is not between 0.001 and " + LONGEST_TIMEOUT_SECONDS + " seconds");
        }
        return Duration.ofMillis(Math.round(timeout * 1000));
    }

    private ImageSize imageSize() {
        Double resolution = dpi;
        if (resolution == null) {
            return option("--size", () -> new ImageSize.LongerSide(Objects.requireNonNullElse(size, USUAL_SIZE)));
        }
        if (size != null) {
            throw wrongUsage("--size and --dpi cannot be used together");
        }
        return option("--dpi", () -> new ImageSize.Dpi(resolution));
    }

    private ImageFormat imageFormat() {
        return switch (format.toLowerCase(Locale.ROOT)) {
            case "png" -> ImageFormat.PNG;
            case "jpeg", "jpg" -> ImageFormat.JPEG;
            default -> throw wrongUsage("--format: '" + format + "' is neither png nor jpeg");
        };
    }

    /** The image is in the stand-in's private folder. */
    private void moveImageTo(Path standIn) {
        try (DirectoryStream<Path> images = Files.newDirectoryStream(folder, "*.{png,jpg,jpeg}")) {
            for (Path image : images) {
                Files.move(image, standIn, StandardCopyOption.REPLACE_EXISTING);
            }
        } catch (IOException error) {
            failed(standIn, FileErrors.describe(error));
        }
    }
}
