package dev.riffle.cli;

import dev.riffle.document.Document;
import dev.riffle.document.insert.Insertion;
import dev.riffle.document.survey.PageSurvey;
import dev.riffle.document.survey.TidyingReport;
import dev.riffle.model.Languages;
import dev.riffle.model.PageRanges;
import dev.riffle.model.Pages;
import dev.riffle.model.Sentences;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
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
            description = "Merge in the backs of the sheets, scanned last page first.")
    @Nullable
    Path backs;

    @Option(names = "--keep", paramLabel = "RANGES", description = "Keep only these pages, such as 1-5,9,20-.")
    String keep = "1-";

    @Option(names = "--drop-blank", description = "Delete blank pages, even with specks, punch holes or show-through.")
    boolean dropBlank;

    @Option(
            names = "--upright",
            description = "Turn and straighten pages so that they can be read, with the installed Tesseract.")
    boolean upright;

    @Option(
            names = "--language",
            paramLabel = "NAMES",
            description = "For --upright, such as eng+deu (default: your own, if it is installed, and English).")
    String language = "";

    @Option(names = "--reverse", description = "Put the last page first.")
    boolean reverse;

    private PageRanges ranges;
    private Languages languages;

    @Override
    Path first() {
        ranges = option("--keep", () -> PageRanges.parse(keep));
        languages = option("--language", () -> Languages.parse(language));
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
        List<String> done = new ArrayList<>();
        int failures = (dropBlank ? dropBlankPages(document, done) : 0) + (upright ? setUpright(document, done) : 0);
        if (reverse) {
            document.edit(new Edit.Reverse(Positions.all(document.pages().count())));
        }
        save(document, listener -> document.saver().save(target, listener));
        done.forEach(out()::println);
        return failures == 0 ? 0 : 1;
    }

    /** Returns how many pages could not be looked at. */
    private int dropBlankPages(Document document, List<String> done) throws Failure, InterruptedException {
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        PageSurvey<Boolean> blanks = document.tidying().blanks();
        blanks.take(
                List.of(document.workingCopy().contents()),
                () -> ended.complete(true),
                () -> fail(ended, "it was stopped"));
        await(file, ended);
        Pages pages = document.pages();
        Positions failed = Positions.where(
                pages.count(), at -> blanks.fault(pages.get(at).id()).isPresent());
        failed.stream()
                .forEach(at -> complain(
                        file,
                        "page " + Pages.numberAt(at) + " could not be checked, and was kept: "
                                + blanks.fault(pages.get(at).id()).orElseThrow()));
        Positions blank = Positions.where(
                pages.count(), at -> document.tidying().isBlank(pages.get(at).id()));
        if (blank.count() == pages.count()) {
            throw new Failure(file, "every page is blank, so nothing was written");
        }
        document.edit(new Edit.Delete(blank));
        done.add(blank.count() == 0 ? "No page is blank" : "Dropped as blank: " + blank.describe());
        return failed.count();
    }

    private int setUpright(Document document, List<String> done) throws Failure, InterruptedException {
        CompletableFuture<TidyingReport> ended = new CompletableFuture<>();
        document.tidying().setUpright(Positions.all(document.pages().count()), languages, ended::complete);
        TidyingReport report = await(file, ended);

        report.remarks().forEach(remark -> complain(file, remark));
        done.add("Turned or straightened " + Sentences.count(report.changed(), "page"));
        return report.failures();
    }
}
