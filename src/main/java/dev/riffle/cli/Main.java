package dev.riffle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.riffle.jobs.EngineStartup;
import dev.riffle.jobs.Versions;
import dev.riffle.model.Sentences;
import dev.riffle.system.FileErrors;
import dev.riffle.system.Trace;
import dev.riffle.system.UserFolders;
import dev.riffle.system.WindowsArguments;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine;

/** The {@code riffle} program. */
public final class Main {
    private Main() {}

    public static void main(String[] given) {
        String[] arguments = WindowsArguments.mended(given, Main.class);
        UserFolders.followEnvironment();
        // Engines start now, so that they boot while the command line is parsed.
        List<String> words = List.of(arguments);
        if (words.size() > 1 && !words.contains("--verbose") && !words.contains("-v")) {
            EngineStartup.startEarly(
                    switch (words.get(0)) {
                        case "find", "render", "compare" ->
                            words.contains("--workers")
                                    ? 1
                                    : Runtime.getRuntime().availableProcessors();
                        case "combine" -> 2;
                        case "info", "thumbnail", "pages", "split", "shrink", "redact", "fill", "sign" -> 1;
                        case "ocr" -> 3;
                        default -> 0;
                    });
            EngineStartup.startWritersEarly(
                    Set.of("combine", "pages", "split", "shrink", "fill", "sign", "verify")
                                    .contains(words.get(0))
                            ? 1
                            : 0);
        }
        StandardOutput out = new StandardOutput();
        PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8);
        int status = run(out, err, arguments);
        Optional<String> unwritten = out.problem();
        unwritten.ifPresent(reason -> err.println("riffle: could not write to standard output: " + reason));
        System.exit(
                unwritten.isEmpty()
                        ? status
                        : words.indexOf("find") == 0 || words.indexOf("compare") == 0 ? Subcommand.TROUBLE : 1);
    }

    /** Returns the exit status. */
    static int run(OutputStream out, PrintWriter err, String... arguments) {
        Optional<ViewCommand> plain = ViewCommand.ofPlain(List.of(arguments));
        return plain.isPresent() ? plain.get().view(err) : parseAndRun(out, err, arguments);
    }

    private static int parseAndRun(OutputStream out, PrintWriter err, String[] arguments) {
        // picocli would load these classes by name, for converters that no option uses.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        ViewCommand top = new ViewCommand();
        return top.commandLineFor(List.of(arguments))
                .registerConverter(Path.class, Main::path)
                .setOut(new PrintWriter(out, true, UTF_8))
                .setErr(err)
                // A file's name may begin with an at sign.
                .setExpandAtFiles(false)
                .setParameterExceptionHandler(Main::wrongUsage)
                .setExecutionExceptionHandler(Main::unreadableInput)
                .setExecutionStrategy(parsed -> {
                    if (top.verbose) {
                        Trace.sendTo(err);
                        Trace.say(String.join("; ", Versions.read().lines()));
                    }
                    int status = new CommandLine.RunLast().execute(parsed);
                    try {
                        if (parsed.hasSubcommand()
                                && parsed.subcommand().commandSpec().userObject() instanceof Subcommand done) {
                            done.passOnTo(out);
                        }
                    } catch (IOException failure) {
                        // Standard output keeps the reason for a failed write, which main reports.

                        if (!(out instanceof StandardOutput standard && standard.hasFailed())) {
                            err.println("riffle: could not print the result: " + FileErrors.describe(failure));
                            return 1;
                        }
                    }
                    return status;
                })
                .execute(arguments);
    }

    private static Path path(String word) {
        try {
            return FileArguments.pathOf(word);
        } catch (IllegalArgumentException refused) {
            throw new CommandLine.TypeConversionException(refused.getMessage());
        }
    }

    private static int unreadableInput(Exception error, CommandLine command, CommandLine.ParseResult parsed)
            throws Exception {
        if (!(error instanceof UncheckedIOException)) {
            throw error;
        }
        command.getErr().println("riffle: " + error.getMessage());
        return command.getCommandSpec().exitCodeOnExecutionException();
    }

    /** Prints the mistake and a pointer to the help. The whole help would bury the one line that matters. */
    private static int wrongUsage(CommandLine.ParameterException mistake, String[] arguments) {
        CommandLine command = mistake.getCommandLine();
        // picocli takes a mistyped command for a file, and would then blame the command's options.
        String problem = Optional.of(command)
                .filter(top -> top.getParent() == null && arguments.length > 0)
                .flatMap(top -> ViewCommand.mistypedCommand(arguments[0]))
                .orElse(String.valueOf(mistake.getMessage()));
        command.getErr().println("riffle: " + Sentences.oneLine(problem));
        command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return CommandLine.ExitCode.USAGE;
    }
}
