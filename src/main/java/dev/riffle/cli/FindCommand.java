package dev.riffle.cli;

import dev.riffle.document.text.FileSearch;
import dev.riffle.model.Pages;
import dev.riffle.model.Sentences;
import dev.riffle.model.text.PlainText;
import dev.riffle.model.text.Query;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code riffle find}. Its statuses are grep's. */
@Command(
        name = "find",
        description = "Print the page, its label and the context of each hit, with tabs between.",
        exitCodeOnExecutionException = FindCommand.TROUBLE,
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class FindCommand extends Subcommand implements FileSearch.Listener {
    private static final int NO_HIT = 1;
    static final int TROUBLE = 2;

    @Parameters(index = "0", paramLabel = "FILE", description = "A PDF file, or a dash for standard input.")
    Path file;

    @Parameters(
            index = "1",
            paramLabel = "QUERY",
            description = "The text to find. Put -- before one that starts with a dash.")
    String typed;

    @Option(names = "--case", description = "Match case.")
    boolean matchCase;

    @Option(names = "--accents", description = "Match accents.")
    boolean matchAccents;

    @Option(names = "--words", description = "Match whole words only.")
    boolean wholeWords;

    private @Nullable FileSearch search;
    private Runnable giveUp = () -> {};
    private boolean anyHit;
    private boolean trouble;

    @Override
    public Integer call() throws InterruptedException {
        Query query = option("QUERY", () -> new Query(typed, Query.options(matchCase, matchAccents, wholeWords)));
        if (query.isEmpty()) {
            throw wrongUsage("QUERY: there is nothing to search for");
        }
        String password = password();
        Path input = readable(file);
        boolean finished = withEngines(Runtime.getRuntime().availableProcessors(), "search", jobs -> {
            giveUp = jobs::interrupt;
            jobs.open(
                    input,
                    password,
                    (opened, hold) -> {
                        remarkOn(file, opened);
                        search = new FileSearch(jobs.bulk(), opened.contents(), query, this);
                    },
                    this::report);
            jobs.warmUp();
        });
        if (!finished && !out().checkError()) {
            return INTERRUPTED;
        }
        if (!anyHit && search != null && search.pagesWithoutText() > 0) {
            complain(file, "no hit, but there is no text on " + Sentences.count(search.pagesWithoutText(), "page"));
        }
        return trouble ? TROUBLE : anyHit ? 0 : NO_HIT;
    }

    @Override
    public void hit(int position, Pages pages, PlainText.Context context) {
        anyHit = true;
        out().println(Pages.numberAt(position) + "\t" + pages.nameAt(position) + "\t" + context.before() + context.hit()
                + context.after());
        if (out().checkError()) {
            // Whoever was reading has had enough, or the disk is full.
            giveUp.run();
        }
    }

    @Override
    public void unreadable(int position, String reason) {
        report("page " + Pages.numberAt(position) + ": " + reason);
    }

    private void report(String problem) {
        trouble = true;
        complain(file, problem);
    }
}
