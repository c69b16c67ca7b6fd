package dev.riffle.cli;

import dev.riffle.document.Document;
import dev.riffle.document.save.Shrinking;
import dev.riffle.model.ByteSizes;
import dev.riffle.model.Quality;
import java.nio.file.Path;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code riffle shrink}. */
@Command(
        name = "shrink",
        description = "Write a smaller copy, whose pictures are reduced and whose text stays text.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ShrinkCommand extends EditCommand {
    @Parameters(paramLabel = "FILE", description = "A PDF file, or a dash for standard input.")
    Path file;

    @Option(
            names = "--size",
            paramLabel = "SIZE",
            description = "Use the best quality that fits a size, such as 10MB. If none fits, write nothing.")
    @Nullable
    String size;

    private Shrinking.Goal goal;

    @Override
    Path first() {
        String typed = size;
        goal = new Shrinking.Goal(
                Quality.USUAL,
                typed == null ? OptionalLong.empty() : OptionalLong.of(option("--size", () -> ByteSizes.parse(typed))),
                true);
        return file;
    }

    @Override
    int edit(Document document) throws Failure, InterruptedException {
        save(
                document,
                listener -> document.saver()
                        .shrink(
                                goal,
                                target,
                                listener,
                                report -> out().println(
                                                report.after() < report.before()
                                                        ? "Reduced " + report.describe()
                                                        : "Copied as it is, since it gets no smaller than "
                                                                + ByteSizes.describe(report.before()))));
        return 0;
    }
}
