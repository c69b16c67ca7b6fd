package dev.riffle.cli;

import dev.riffle.app.Viewer;
import dev.riffle.app.desktop.OpenRequest;
import dev.riffle.jobs.KeptFiles;
import dev.riffle.model.Pages;
import dev.riffle.model.SourcePlace;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** {@code riffle} without a subcommand: the viewer. */
@Command(
        name = "riffle",
        description = "A PDF viewer for long and heavy documents.",
        versionProvider = Version.class,
        sortOptions = false,
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:Done.",
            "1:A file or a page failed. For find: no hit. For compare: the files differ.",
            "2:Wrong usage. For find and compare, also a file or a page that could not be read.",
            "130:Interrupted."
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ViewCommand implements Callable<Integer> {
    private static List<Class<? extends Subcommand>> subcommands() {
        return List.of(
                RenderCommand.class,
                FindCommand.class,
                InfoCommand.class,
                ThumbnailCommand.class,
                OcrCommand.class,
                CombineCommand.class,
                PagesCommand.class,
                SplitCommand.class,
                ShrinkCommand.class,
                CompareCommand.class,
                FillCommand.class,
                SignCommand.class,
                VerifyCommand.class,
                RedactCommand.class);
    }

    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            description = "PDF files or file: URIs, each of which opens in a tab. A dash reads standard input.")
    List<Path> files = List.of();

    @Option(names = "--page", paramLabel = "N", description = "Open the first file at this page, counted from 1.")
    @Nullable
    Integer page;

    @Option(
            names = "--synctex-forward",
            paramLabel = "LINE:COLUMN:SOURCE",
            description = "Show and mark what this line of a TeX source made in the first file.")
    @Nullable
    String forward;

    private Optional<SourcePlace> source = Optional.empty();

    @Option(names = "--new-window", description = "Open a window of its own, even if Riffle is running.")
    boolean newWindow;

    @Option(
            names = {"-v", "--verbose"},
            scope = ScopeType.INHERIT,
            description = "Tell on standard error what files and engines are doing.")
    boolean verbose;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the versions of Riffle, PDFium and Java.")
    boolean version;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    /**
     * Reads {@code [--page N] FILE...} where that is beyond doubt. Starting picocli would be a third of the time to the
     * first page, so it is kept for everything else.
     */
    static Optional<ViewCommand> ofPlain(List<String> arguments) {
        ViewCommand command = new ViewCommand();
        List<String> names = arguments;
        if (names.size() > 1 && names.get(0).equals("--page") && names.get(1).matches("[1-9]\\d{0,8}")) {
            command.page = Integer.parseInt(names.get(1));
            names = names.subList(2, names.size());
        }
        if (names.stream().anyMatch(name -> name.matches("-.*|[a-z]*|.*#.*") || FileArguments.isPipe(name))) {
            return Optional.empty();
        }
        try {
            command.files = names.stream().map(FileArguments::pathOf).toList();
            return Optional.of(command);
        } catch (IllegalArgumentException forPicocliToReport) {
            return Optional.empty();
        }
    }

    static Optional<String> mistypedCommand(String word) {
        return word.matches("[a-z]+") && Files.notExists(Path.of(word))
                ? Optional.of("'" + word + "' is neither a command nor a file")
                : Optional.empty();
    }

    @Override
    public Integer call() {
        if (page == null && !files.isEmpty()) {
            page = FileArguments.pageIn(spec.positionalParameters()
                            .get(0)
                            .originalStringValues()
                            .get(0))
                    .map(number -> Math.max(1, number))
                    .orElse(null);
        }
        if (page != null && page < 1) {
            throw new ParameterException(spec.commandLine(), "--page " + page + ": pages count from 1");
        }
        files.stream()
                .findFirst()
                .flatMap(first -> mistypedCommand(first.toString()))
                .ifPresent(complaint -> {
                    throw new ParameterException(spec.commandLine(), complaint);
                });
        source = Optional.ofNullable(forward).map(this::sourceOf);
        files = files.stream().map(new FileArguments()::readable).toList();
        // What came through a pipe lasts only as long as this process.
        newWindow |= files.stream().anyMatch(KeptFiles::has);
        return view(spec.commandLine().getErr());
    }

    private SourcePlace sourceOf(String written) {
        if (files.isEmpty()) {
            throw new ParameterException(spec.commandLine(), "--synctex-forward: the PDF file is missing");
        }
        try {
            return SourcePlace.parse(written);
        } catch (IllegalArgumentException wrong) {
            throw new ParameterException(spec.commandLine(), "--synctex-forward: " + wrong.getMessage(), wrong);
        }
    }

    int view(PrintWriter err) {
        try {
            Viewer.run(
                    new OpenRequest(
                            files,
                            page == null ? OptionalInt.empty() : OptionalInt.of(Pages.positionOfNumber(page)),
                            source),
                    newWindow);
            return 0;
        } catch (UnsupportedOperationException | ExecutionException noWindow) {
            err.println("riffle: cannot open a window: " + noWindow.getMessage());
            return 1;
        } catch (InterruptedException interrupted) {
            return Subcommand.INTERRUPTED;
        }
    }

    /** It has only the subcommand that comes first, if one does, since picocli is slow to read them all. */
    CommandLine commandLineFor(List<String> arguments) {
        List<Class<? extends Subcommand>> named = subcommands().stream()
                .filter(kind -> !arguments.isEmpty()
                        && kind.getSimpleName().toLowerCase(Locale.ROOT).equals(arguments.get(0) + "command"))
                .toList();
        CommandLine line = new CommandLine(this);
        (named.isEmpty() ? subcommands() : named).forEach(line::addSubcommand);
        return line;
    }
}
