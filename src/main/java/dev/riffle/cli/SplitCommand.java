package dev.riffle.cli;

import dev.riffle.document.Document;
import dev.riffle.document.export.FileStems;
import dev.riffle.document.save.SplitPlan;
import dev.riffle.model.ByteSizes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code riffle split}. */
@Command(
        name = "split",
        description = "Write a file in parts, which keep its bookmarks and its page numbers.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class SplitCommand extends DocumentCommand {
    @Parameters(paramLabel = "FILE", description = "A PDF file, or a dash for standard input.")
    Path file;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            required = true,
            description = "The folder for the parts. It is made if need be.")
    Path folder;

    @Option(names = "--every", paramLabel = "PAGES", description = "The number of pages in each part.")
    @Nullable
    Integer every;

    @Option(names = "--bookmarks", description = "Begin a part at each top-level bookmark.")
    boolean bookmarks;

    @Option(names = "--size", paramLabel = "SIZE", description = "Keep each part within a size, such as 10MB.")
    @Nullable
    String size;

    private SplitPlan.Rule rule;

    @Override
    Path first() {
        List<SplitPlan.Rule> rules = new ArrayList<>(bookmarks ? List.of(new SplitPlan.AtBookmarks()) : List.of());
        Optional.ofNullable(every).ifPresent(pages -> rules.add(option("--every", () -> new SplitPlan.Every(pages))));
        Optional.ofNullable(size)
                .ifPresent(typed -> rules.add(new SplitPlan.AtMost(option("--size", () -> ByteSizes.parse(typed)))));
        if (rules.size() != 1) {
            throw wrongUsage("give one of --every, --bookmarks and --size");
        }
        rule = rules.get(0);
        return file;
    }

    @Override
    Path target() {
        return folder;
    }

    @Override
    void requireTarget() {
        if (folder.equals(FileArguments.DASH) || (Files.exists(folder) && !Files.isDirectory(folder))) {
            throw wrongUsage("--out: '" + folder + "' must name a folder, since there are several parts");
        }
    }

    @Override
    int edit(Document document) throws Failure, InterruptedException {
        SplitPlan plan = new SplitPlan(rule, folder, document.hasNoFile() ? "document" : FileStems.of(file), true);
        save(document, listener -> document.saver().split(plan, listener, parts -> parts.forEach(out()::println)));
        return 0;
    }
}
