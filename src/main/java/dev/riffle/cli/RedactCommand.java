package dev.riffle.cli;

import dev.riffle.document.Document;
import dev.riffle.document.marks.TextMarking;
import dev.riffle.document.redact.Redactions;
import dev.riffle.document.save.Redacting;
import dev.riffle.model.Sentences;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.Secrets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code riffle redact}. */
@Command(
        name = "redact",
        description = {
            "Write a copy from which some words are really gone.",
            "Words in a picture among text are not searched."
        },
        customSynopsis = "riffle redact FILE --text WORDS... --out FILE [OPTIONS]",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RedactCommand extends EditCommand {
    @Parameters(index = "0", paramLabel = "FILE", description = "A PDF file, or a dash for standard input.")
    Path file;

    @Option(
            names = "--text",
            paramLabel = "WORDS",
            required = true,
            arity = "1..*",
            description = "What is to go, in any case. Quote a phrase, or its words go each by itself.")
    List<String> texts;

    @Option(names = "--keep-attachments", description = "Keep attached files, which are not searched.")
    boolean keepAttachments;

    @Override
    Path first() {
        for (String text : texts) {
            if (text.length() > Secrets.LONGEST || text.codePoints().noneMatch(Character::isLetterOrDigit)) {
                throw wrongUsage(
                        "--text: each needs a letter or a digit, and has at most " + Secrets.LONGEST + " characters");
            }
        }
        return file;
    }

    @Override
    int edit(Document document) throws Failure, InterruptedException {
        Redactions redactions = new Redactions(document);
        for (String text : texts) {
            CompletableFuture<Integer> marked = new CompletableFuture<>();
            document.search().find(Secrets.queryFor(text), 0);
            redactions.markHits(new Redactions.Listener() {
                @Override
                public void marked(TextMarking.Result result) {
                    if (result instanceof TextMarking.Result.Marked done && done.unreadablePages() == 0) {
                        marked.complete(done.marks());
                    } else {
                        fail(
                                marked,
                                "nothing was written, since "
                                        + (result instanceof TextMarking.Result.Refused refused
                                                ? refused.reason()
                                                : "a page could not be read"));
                    }
                }

                @Override
                public void unsearched(Positions pages) {
                    fail(
                            marked,
                            "nothing was written, since there is no text to search on " + pages.describe()
                                    + ". 'riffle ocr' makes scans searchable");
                }
            });
            out().println(Sentences.oneLine(text) + ": " + Sentences.count(await(file, marked), "hit")
                    + " on the pages");
            document.search().find(Query.NONE, 0);
        }
        save(document, listener -> redactions.apply(new Redacting(texts, keepAttachments), target, listener));
        return 0;
    }
}
