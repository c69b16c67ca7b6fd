package dev.riffle.cli;

import dev.riffle.document.Document;
import dev.riffle.document.text.RecognitionReport;
import dev.riffle.model.Languages;
import dev.riffle.model.PageRanges;
import dev.riffle.model.Recognised;
import dev.riffle.model.edit.Positions;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code riffle ocr}. */
@Command(
        name = "ocr",
        description = "Make scanned pages searchable, with the installed Tesseract.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class OcrCommand extends EditCommand {
    @Parameters(paramLabel = "FILE", description = "A PDF file, or a dash for standard input.")
    Path file;

    @Option(names = "--pages", paramLabel = "RANGES", description = "Such as 1-5,9,20- (default: all).")
    String pages = "1-";

    @Option(
            names = "--language",
            paramLabel = "NAMES",
            description = "Such as eng+deu (default: your own, if it is installed, and English).")
    String language = "";

    @Option(
            names = "--again",
            description = "Also read the pages that were recognised before, and replace their words.")
    boolean again;

    private PageRanges ranges;
    private Languages languages;

    @Override
    Path first() {
        ranges = option("--pages", () -> PageRanges.parse(pages));
        languages = option("--language", () -> Languages.parse(language));
        return file;
    }

    @Override
    int edit(Document document) throws Failure, InterruptedException {

        CompletableFuture<RecognitionReport> read = new CompletableFuture<>();
        document.recognition().setLanguages(() -> languages);
        document.makeSearchable(
                positionsOf(ranges, document, file),
                again ? Recognised.Purpose.AGAIN : Recognised.Purpose.MISSING_WORDS,
                read::complete,
                reason -> fail(read, reason));
        RecognitionReport report = await(file, read);
        report.problems().forEach(problem -> complain(file, problem));
        save(document, listener -> document.saver().save(target, listener));
        tell("Read", report.pages(Recognised.Finding.READ), "");
        tell("Left", report.pages(Recognised.Finding.TEXT), ": nothing to recognise");
        tell("Left", report.pages(Recognised.Finding.LAYER), ": recognised before. To replace the words, use --again");
        Positions unread = report.pages(Recognised.Finding.UNREAD);
        if (unread.count() > 0) {
            complain(file, unread.describe() + ": unread, since " + RecognitionReport.NO_WORDS);
        }
        return report.problems().isEmpty() ? 0 : 1;
    }

    private void tell(String verb, Positions found, String reason) {
        if (found.count() > 0) {
            out().println(verb + " " + found.describe() + reason);
        }
    }
}
