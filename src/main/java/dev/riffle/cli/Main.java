package dev.riffle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.riffle.model.Sentences;
import dev.riffle.pipeline.work.Workshop;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;

/** The {@code riffle} program. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // Engines boot in the time that it takes to read the command line.
        List<String> words = List.of(arguments);
        if (words.size() > 1 && (words.get(0).equals("find") || words.get(0).equals("render"))) {
            Workshop.startEnginesEarly(
                    words.contains("--workers") ? 1 : Runtime.getRuntime().availableProcessors());
        } else if (!words.isEmpty() && !words.get(words.size() - 1).startsWith("-")) {
            Workshop.startEnginesEarly(1);
        }
        System.exit(run(writer(FileDescriptor.out), writer(FileDescriptor.err), arguments));
    }

    /** Returns the exit status. */
    static int run(PrintWriter out, PrintWriter err, String... arguments) {
        Optional<ViewCommand> plain = ViewCommand.ofPlain(List.of(arguments));
        return plain.isPresent() ? plain.get().view(err) : parseAndRun(out, err, arguments);
    }

    private static int parseAndRun(PrintWriter out, PrintWriter err, String[] arguments) {
        return new CommandLine(new ViewCommand())
                .setOut(out)
                .setErr(err)
                // A file's name may begin with an at sign.
                .setExpandAtFiles(false)
                .setParameterExceptionHandler(Main::wrongUsage)
                .execute(arguments);
    }

    /** The whole help would bury the one line that matters. */
    private static int wrongUsage(CommandLine.ParameterException mistake, String[] arguments) {
        CommandLine command = mistake.getCommandLine();
        command.getErr().println("riffle: " + Sentences.oneLine(String.valueOf(mistake.getMessage())));
        command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return CommandLine.ExitCode.USAGE;
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), true, UTF_8);
    }
}
