package dev.riffle.cli;

import dev.riffle.app.Viewer;
import dev.riffle.model.Pages;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code riffle} without a subcommand: the viewer. */
@Command(name = "riffle", description = "A PDF viewer for long and heavy documents.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ViewCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Option(names = "--page", paramLabel = "N", description = "Open the first file at this page, counted from 1.")
    int page = 1;

    @Parameters(paramLabel = "FILE", description = "PDF files, each of which opens in a tab.")
    List<Path> files = List.of();

    @Override
    public Integer call() throws InterruptedException {
        if (page < 1) {
            throw new ParameterException(spec.commandLine(), "--page " + page + ": pages count from 1");
        }
        try {
            Viewer.run(files, Pages.positionOfNumber(page));
            return 0;
        } catch (UnsupportedOperationException noDisplay) {
            spec.commandLine().getErr().println("riffle: cannot open a window: " + noDisplay.getMessage());
            return 1;
        }
    }
}
