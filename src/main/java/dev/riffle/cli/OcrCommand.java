package dev.riffle.cli;

import dev.riffle.document.Document;
import dev.riffle.document.text.Recognition;
import dev.riffle.model.Languages;
import dev.riffle.model.PageRanges;
import dev.riffle.model.edit.Positions;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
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
        int count = document.pages().count();
        Optional<String> beyond = ranges.beyond(count);
        if (beyond.isPresent()) {
            throw new Failure(file, beyond.get());
        }
        CompletableFuture<List<String>> read = new CompletableFuture<>();
        document.recognition().setLanguages(() -> languages);
        document.makeSearchable(
                Positions.of(ranges.positions(count).stream().mapToInt(at -> at).toArray()),
                new Recognition.Listener() {
                    @Override
                    public void read(int recognised, List<String> problems) {
                        if (recognised == 0 && problems.isEmpty()) {
                            complain(file, "every page has its text already");
                        }
                        read.complete(problems);
                    }

                    @Override
                    public void failed(String reason) {
                        fail(read, reason);
                    }
                });
        List<String> problems = await(file, read);
        problems.forEach(problem -> complain(file, problem));
        save(document, listener -> document.saver().save(target, listener));
        return problems.isEmpty() ? 0 : 1;
    }
}
