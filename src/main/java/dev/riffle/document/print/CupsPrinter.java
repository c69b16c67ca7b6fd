package dev.riffle.document.print;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.jobs.Programs;
import dev.riffle.model.Paper;
import dev.riffle.model.Sentences;
import java.io.IOException;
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
    public static List<CupsPrinter> all(List<String> server) throws IOException {
        List<String> names =
                run("lpstat", server, List.of("-e"), LONGEST_QUESTION).lines().toList();
        String usual = usualOf(server);
        return names.stream()
                .sorted(Comparator.comparing(name -> !name.equals(usual)))
                .map(name -> new CupsPrinter(name, server))
                .toList();
    }

    /** The default printer's name. lpstat prints it last, after words in the user's language. */
    private static String usualOf(List<String> server) {
        try {
            return run("lpstat", server, List.of("-d"), LONGEST_QUESTION)
                    .strip()
                    .replaceFirst("(?s).*[\\s\\uFF1A]", "");
        } catch (IOException noneIsSet) {
            return "";
        }
    }

    @Override
    public Paper paper() throws IOException {
        Matcher marked = USUAL_PAPER.matcher(run("lpoptions", server, List.of("-p", name, "-l"), LONGEST_QUESTION));
        String usual = marked.find() ? marked.group(1) : "";
        return Arrays.stream(Paper.values())
                .filter(paper -> usual.equals(paper.toString()))
                .findAny()
                .orElseGet(Paper::usualHere);
    }

    /** The sheets have the paper's size already, and must not be scaled again. */
    @Override
    public void send(Path pdf, String title, PrintSettings settings) throws IOException {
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

    /** Returns what it printed.  */
    @CanIgnoreReturnValue
    private static String run(String program, List<String> server, List<String> arguments, Duration limit)
            throws IOException {
        Programs.Answer answer = Programs.ask(
                new ProcessBuilder(Stream.of(List.of(program), server, arguments)
                                .flatMap(List::stream)
                                .toList())
                        .redirectErrorStream(true),
                limit,
                program + " could not be started. It comes with CUPS, in the package cups-client");
        if (!answer.succeeded()) {
            throw new IOException(
                    answer.printed().isBlank()
                            ? "CUPS did not answer"
                            : Sentences.oneLine(answer.printed()).strip());
        }
        return answer.printed();
    }
}
