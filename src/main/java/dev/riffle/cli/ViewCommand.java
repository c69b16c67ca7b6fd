package dev.riffle.cli;

import dev.riffle.app.Viewer;
import dev.riffle.model.Pages;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code riffle} without a subcommand: the viewer. */
@Command(
        name = "riffle",
        description = "A PDF viewer for long and heavy documents.",
        subcommands = {RenderCommand.class, FindCommand.class, InfoCommand.class})
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ViewCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = picocli.CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--page", paramLabel = "N", description = "Open the first file at this page, counted from 1.")
    @Nullable
    Integer page;

    @Parameters(paramLabel = "FILE", description = "PDF files, each of which opens in a tab.")
    List<Path> files = List.of();

    /**
     * Reads {@code [--page N] FILE...} where that is beyond doubt. Starting picocli would be a quarter of the time to
     * the first page, so it is kept for everything else.
     */
    static Optional<ViewCommand> ofPlain(List<String> arguments) {
        ViewCommand command = new ViewCommand();
        List<String> names = arguments;
        if (names.size() > 1 && names.get(0).equals("--page") && names.get(1).matches("[1-9]\\d{0,8}")) {
            command.page = Integer.parseInt(names.get(1));
            names = names.subList(2, names.size());
        }
        if (names.stream().anyMatch(name -> name.startsWith("-") || name.matches("[a-z]*"))) {
            return Optional.empty();
        }
        try {
            command.files = names.stream().map(Path::of).toList();
            return Optional.of(command);
        } catch (InvalidPathException forPicocliToReport) {
            return Optional.empty();
        }
    }

    @Override
    public Integer call() {
        if (page != null && page < 1) {
            throw new ParameterException(spec.commandLine(), "--page " + page + ": pages count from 1");
        }
        if (!files.isEmpty() && files.get(0).toString().matches("[a-z]+") && Files.notExists(files.get(0))) {
            throw new ParameterException(spec.commandLine(), "'" + files.get(0) + "' is neither a command nor a file");
        }
        return view(spec.commandLine().getErr());
    }

    int view(PrintWriter err) {
        try {
            Viewer.run(files, page == null ? OptionalInt.empty() : OptionalInt.of(Pages.positionOfNumber(page)));
            return 0;
        } catch (UnsupportedOperationException | ExecutionException noWindow) {
            err.println("riffle: cannot open a window: " + noWindow.getMessage());
            return 1;
        } catch (InterruptedException interrupted) {
            return Subcommand.INTERRUPTED;
        }
    }
}
