package dev.riffle.cli;

import dev.riffle.document.export.Extracts;
import dev.riffle.model.ImageSize;
import dev.riffle.system.PdfHeader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code riffle thumbnail}, which file managers call. */
@Command(name = "thumbnail", description = "Write the first page as a PNG, for a file manager.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ThumbnailCommand extends Subcommand {
    private static final int LARGEST_SIZE = 4096;

    @Parameters(index = "0", paramLabel = "FILE", description = "A PDF file, or a dash for standard input.")
    Path file;

    @Parameters(index = "1", paramLabel = "IMAGE", description = "The file to write, or a dash for standard output.")
    Path image;

    @Option(names = "--size", paramLabel = "PIXELS", description = "The longer side (default: 256).")
    int size = 256;

    @Override
    public Integer call() throws InterruptedException {
        ImageSize side = new ImageSize.LongerSide(between("--size", size, LARGEST_SIZE));
        if (isPdf(image)) {
            throw wrongUsage("IMAGE: '" + image + "' is a PDF, which would be overwritten");
        }
        Path target = writable(image);
        return withOpenFiles(
                List.of(file),
                "thumbnail",
                (jobs, named, opened, onDone, onFault) ->
                        Extracts.saveCover(jobs.bulk(), opened, side, target, onFault));
    }

    /** Goes by the content, not the name. FILE and IMAGE are easily swapped, which would overwrite the PDF. */
    private static boolean isPdf(Path file) {
        try {
            return Files.isRegularFile(file) && PdfHeader.isIn(file);
        } catch (IOException unreadable) {
            return false;
        }
    }
}
