package dev.riffle.cli;

import dev.riffle.document.Document;
import dev.riffle.document.insert.Insertion;
import dev.riffle.model.PageRanges;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code riffle pages}. */
@Command(
        name = "pages",
        description = "Choose, reorder and tidy pages. The options are carried out in the order below.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class PagesCommand extends EditCommand {
    @Parameters(paramLabel = "FILE", description = "A PDF file, or a dash for standard input.")
    Path file;

    @Option(
            names = "--interleave",
            paramLabel = "BACKS",
            description = "Put these pages behind those of FILE. The last comes first, as when a stack is turned over.")
    @Nullable
    Path backs;

    @Option(names = "--keep", paramLabel = "RANGES", description = "Keep only these pages, such as 1-5,9,20-.")
    String keep = "1-";

    @Option(names = "--reverse", description = "Put the last page first.")
    boolean reverse;

    private PageRanges ranges;

    @Override
    Path first() {
        ranges = option("--keep", () -> PageRanges.parse(keep));
        return file;
    }

    @Override
    int edit(Document document) throws Failure, InterruptedException {
        if (backs != null) {
            append(
                    document,
                    backs,
                    (input, password) -> Insertion.ofPdf(input, password).within(insert -> insert.asBacks(true)));
        }
        Positions kept = positionsOf(ranges, document, file);
        document.edit(new Edit.Delete(Positions.where(document.pages().count(), at -> !kept.contains(at))));
        if (reverse) {
            document.edit(new Edit.Reverse(Positions.all(document.pages().count())));
        }
        save(document, listener -> document.saver().save(target, listener));
        return 0;
    }
}
