package dev.riffle.cli;

import dev.riffle.document.Document;
import dev.riffle.document.compare.Changes;
import dev.riffle.document.insert.Insertion;
import dev.riffle.model.Sentences;
import dev.riffle.model.compare.ChangeList;
import dev.riffle.model.compare.PageChanges;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code riffle compare}. */
@Command(
        name = "compare",
        description =
                "List how two versions of a PDF differ. The status is 0 if they are alike, 1 if not, and 2 on trouble.",
        exitCodeOnExecutionException = Subcommand.TROUBLE,
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CompareCommand extends DocumentCommand {
    @Parameters(index = "0", paramLabel = "EARLIER", description = "The earlier version.")
    Path earlier;

    @Parameters(index = "1", paramLabel = "LATER", description = "The later version.")
    Path later;

    @Option(
            names = "--out",
            paramLabel = "REPORT",
            description = "Also write a PDF with the list, and each changed page as an overlay.")
    @Nullable
    Path report;

    @Override
    Path first() {
        return later;
    }

    @Override
    Path target() {
        return report == null ? later : report;
    }

    @Override
    void requireTarget() {
        if (report != null) {
            report = writable(report);
            requireFile(report);
        }
    }

    @Override
    int edit(Document document) throws Failure, InterruptedException {
        CompletableFuture<Boolean> compared = new CompletableFuture<>();
        document.on(Changes.Compared.class, done -> compared.complete(true));
        Path input = readable(earlier);
        await(
                earlier,
                this.<Boolean>withPassword((password, opened, onFault) ->
                        document.compareWith(Insertion.ofPdf(input, password), () -> opened.accept(true), onFault)));
        document.on(Changes.Changed.class, changed -> {
            if (!document.changes().exists()) {
                fail(compared, "it could not be compared");
            }
        });
        await(later, compared);
        CompletableFuture<ChangeList> listed = new CompletableFuture<>();
        document.changes().list(listed::complete, reason -> fail(listed, reason));
        ChangeList changes = await(later, listed);
        if (report != null) {

            save(
                    document,
                    listener -> document.saver()
                            .report(
                                    document.changes().compared().orElseThrow(),
                                    changes,
                                    target(),
                                    noPassword,
                                    listener));
        }
        eraseProgress();
        for (ChangeList.Entry entry : changes.entries()) {
            out().println(Sentences.oneLine(entry.describe()));
            entry.steps().stream()
                    .filter(PageChanges.Change::hasWords)
                    .forEach(step -> out().println("  " + Sentences.oneLine(step.describe())));
        }
        out().println(changes.summary());
        return changes.entries().isEmpty() ? 0 : 1;
    }
}
