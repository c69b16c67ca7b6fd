package dev.riffle.document.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.Registration;
import dev.riffle.async.SharedTimer;
import dev.riffle.model.Sentences;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A printer of CUPS, reached through its own commands. Java's print service would make PostScript, and lose options.
 *
 * @param server the commands' options that name a server. Without any, it is the system's.
 */
public record CupsPrinter(String name, List<String> server) implements PrintTarget.TakesPdf {
    private static final Duration LONGEST_QUESTION = Duration.ofSeconds(15);
    private static final Duration LONGEST_SENDING = Duration.ofMinutes(10);
    private static final Pattern USUAL_PAPER = Pattern.compile("(?m)^(?:PageSize|media)\\b.*\\*(\\w+)");
    private static final int LONGEST_TITLE = 60;

    /** The default first. */
    public static List<CupsPrinter> all(List<String> server) throws IOException, InterruptedException {
        List<String> names =
                run("lpstat", server, List.of("-e"), LONGEST_QUESTION).lines().toList();
        String usual = usualOf(server);
        return names.stream()
                .sorted(Comparator.comparing(name -> !name.equals(usual)))
                .map(name -> new CupsPrinter(name, server))
                .toList();
    }

    /** The default printer's name. lpstat prints it last, after words in the user's language. */
    private static String usualOf(List<String> server) throws InterruptedException {
        try {
            return run("lpstat", server, List.of("-d"), LONGEST_QUESTION)
                    .strip()
                    .replaceFirst("(?s).*[\\s\\uFF1A]", "");
        } catch (IOException noneIsSet) {
            return "";
        }
    }

    @Override
    public Paper paper() throws IOException, InterruptedException {
        Matcher marked = USUAL_PAPER.matcher(run("lpoptions", server, List.of("-p", name, "-l"), LONGEST_QUESTION));
        String usual = marked.find() ? marked.group(1) : "";
        return Arrays.stream(Paper.values())
                .filter(paper -> usual.equals(paper.toString()))
                .findAny()
                .orElseGet(Paper::usualHere);
    }

    /** The sheets have the paper's size already, and must not be scaled again. */
    @Override
    public void send(Path pdf, String title, PrintSettings settings) throws IOException, InterruptedException {
        String options = String.join(
                " ",
                "media=" + settings.paper(),
                "sides=" + settings.sides().name().toLowerCase(Locale.ROOT).replace('_', '-'),
                // lp adds the user's saved options. These two are the older names of the two above, and would win.
                "PageSize=" + settings.paper(),
                "Duplex="
                        + switch (settings.sides()) {
                            case ONE_SIDED -> "None";
                            case TWO_SIDED_LONG_EDGE -> "DuplexNoTumble";
                            case TWO_SIDED_SHORT_EDGE -> "DuplexTumble";
                        },
                "collate=true",
                "multiple-document-handling=separate-documents-collated-copies",
                "print-scaling=none");
        String shortTitle = Sentences.start(Sentences.oneLine(title), LONGEST_TITLE);
        run(
                "lp",
                server,
                List.of(
                        "-d",
                        name,
                        "-n",
                        Integer.toString(settings.copies()),
                        "-t",
                        shortTitle,
                        "-o",
                        options,
                        "--",
                        pdf.toString()),
                LONGEST_SENDING);
    }

    @Override
    public String toString() {
        return name;
    }

    /** Returns what it printed. Its input is closed, so it cannot wait for a password. */
    @CanIgnoreReturnValue
    private static String run(String program, List<String> server, List<String> arguments, Duration limit)
            throws IOException, InterruptedException {
        Process process;
        try {
            process = new ProcessBuilder(Stream.of(List.of(program), server, arguments)
                            .flatMap(List::stream)
                            .toList())
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException missing) {
            throw new IOException(
                    program + " could not be started. It comes with CUPS, in the package cups-client", missing);
        }
        Registration deadline = SharedTimer.after(limit, process.toHandle()::destroyForcibly);
        try (deadline;
                InputStream output = process.getInputStream()) {
            process.getOutputStream().close();
            String printed = new String(output.readAllBytes(), UTF_8);
            if (process.waitFor() != 0) {
                throw new IOException(
                        printed.isBlank()
                                ? "CUPS did not answer"
                                : Sentences.oneLine(printed).strip());
            }
            return printed;
        }
    }
}
