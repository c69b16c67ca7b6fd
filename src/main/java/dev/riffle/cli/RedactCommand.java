package dev.riffle.cli;

import dev.riffle.document.Document;
import dev.riffle.document.redact.Redactions;
import dev.riffle.model.Languages;
import dev.riffle.model.Pages;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.redact.ReadyMade;
import dev.riffle.model.redact.SecretHit;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.Secrets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code riffle redact}. */
@Command(
        name = "redact",
        description = "Write a copy from which some words are really gone, from its text and its pictures.",
        customSynopsis =
                "riffle redact FILE [--text WORDS...] [--regex EXPRESSION...] [--find email,phone] --out FILE [OPTIONS]",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RedactCommand extends EditCommand {
    @Parameters(index = "0", paramLabel = "FILE", description = "A PDF file, or a dash for standard input.")
    Path file;

    @Option(
            names = "--text",
            paramLabel = "WORDS",
            arity = "1..*",
            description = "Words to remove, whatever their case. Put a phrase in quotes.")
    List<String> texts = new ArrayList<>();

    @Option(
            names = "--regex",
            paramLabel = "EXPRESSION",
            arity = "1..*",
            description = "Remove what matches a regular expression, in RE2's syntax.")
    List<String> expressions = new ArrayList<>();

    @Option(
            names = "--find",
            paramLabel = "KINDS",
            arity = "1..*",
            description = "All e-mail addresses, all telephone numbers, or both: email,phone.")
    List<String> kinds = new ArrayList<>();

    @Option(
            names = "--language",
            paramLabel = "NAMES",
            description = "The languages in scans, such as eng+deu (default: your own, and English).")
    String language = "";

    @Option(
            names = "--text-alone",
            description = "Go on if some pages cannot be recognised. Only their text is searched.")
    boolean textAlone;

    @Option(names = "--keep-attachments", description = "Keep attached files, which are not searched.")
    boolean keepAttachments;

    private List<Query> phrases;
    private List<Query> queries;
    private Languages languages;

    @Override
    Path first() {
        for (String text : texts) {
            if (text.length() > Secrets.LONGEST || Secrets.lettersIn(text) == 0) {
                throw wrongUsage(
                        "--text: each needs a letter or a digit, and has at most " + Secrets.LONGEST + " characters");
            }
        }
        phrases = texts.stream().map(Secrets::queryFor).toList();
        queries = Stream.of(
                        phrases.stream(),
                        expressions.stream()
                                .map(typed -> option("--regex", () -> new Query(typed, Set.of(Query.Option.REGEX)))),
                        kinds.stream()
                                .flatMap(Pattern.compile("[,;\\s]+")::splitAsStream)
                                .filter(name -> !name.isEmpty())
                                .map(name -> option("--find", () -> ReadyMade.named(name))
                                        .query()))
                .flatMap(some -> some)
                .distinct()
                .toList();
        if (queries.isEmpty() || queries.stream().anyMatch(Query::isEmpty)) {
            throw wrongUsage("say what is to go, with --text, --regex or --find");
        }
        languages = option("--language", () -> Languages.parse(language));
        return file;
    }

    @Override
    int edit(Document document) throws Failure, InterruptedException {
        CompletableFuture<List<SecretHit>> marked = new CompletableFuture<>();
        document.recognition().setLanguages(() -> languages);
        document.redactions().mark(queries, new Redactions.Listener() {
            @Override
            public void marked(SortedMap<Integer, List<SecretHit>> hits) {
                hits.forEach((position, own) -> own.stream()
                        .filter(hit -> hit.kind() == SecretHit.Kind.NEAR)
                        .forEach(hit -> complain(
                                file,
                                "page " + Pages.numberAt(position) + ": “" + hit.quote()
                                        + "” is a near match, and is removed too")));
                marked.complete(hits.values().stream().flatMap(List::stream).toList());
            }

            @Override
            public void unread(Positions pages, String reason, Runnable goOn) {
                if (textAlone) {
                    goOn.run();
                } else {
                    refused(pages.describe() + " could not be searched: " + reason
                            + ". To go on with the text alone, add --text-alone");
                }
            }

            @Override
            public void refused(String reason) {
                fail(marked, "nothing was written, since " + reason);
            }
        });
        List<SecretHit> hits = await(file, marked);
        for (Query query : queries) {
            out().println(ReadyMade.titleOf(query) + ": "
                    + SecretHit.describe(hits.stream()
                            .filter(hit -> hit.query().equals(query))
                            .toList()));
        }
        save(
                document,
                listener -> document.redactions()
                        .apply(
                                phrases,
                                keepAttachments,
                                target,
                                listener,
                                report -> report.remarks().forEach(remark -> complain(target, remark))));
        return 0;
    }
}
