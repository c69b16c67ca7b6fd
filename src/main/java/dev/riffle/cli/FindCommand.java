package dev.riffle.cli;

import dev.riffle.document.text.FilesSearch;
import dev.riffle.document.text.Hit;
import dev.riffle.model.Pages;
import dev.riffle.model.Sentences;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.text.PlainText;
import dev.riffle.model.text.Query;
import dev.riffle.system.FileErrors;
import dev.riffle.system.PdfFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code riffle find}. Its statuses are grep's. */
@Command(
        name = "find",
        description = {
            "Print the page, its label and the context of each hit, with tabs between.",
            "With a folder or several files, each line starts with its file."
        },
        exitCodeOnExecutionException = Subcommand.TROUBLE,
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class FindCommand extends Subcommand implements FilesSearch.Listener {
    private static final int NO_HIT = 1;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE_OR_FOLDER... QUERY",
            hideParamSyntax = true,
            description =
                    "PDF files, folders to look through, or a dash for standard input. The last word is the text to find. Put -- before one that starts with a dash.")
    List<String> words;

    @Option(names = "--case", description = "Match case.")
    boolean matchCase;

    @Option(names = "--accents", description = "Match accents.")
    boolean matchAccents;

    @Option(names = "--words", description = "Match whole words only.")
    boolean wholeWords;

    @Option(names = "--regex", description = "The query is a regular expression, in RE2's syntax.")
    boolean regex;

    @Option(names = "--json", description = "Print a JSON array, with each hit's file, page, text and boxes.")
    boolean json;

    private Runnable giveUp = () -> {};
    private boolean namesFiles;
    private boolean hitInFile;
    private boolean anyHit;
    private boolean trouble;

    @Override
    public Integer call() throws InterruptedException {
        if (words.size() < 2) {
            throw wrongUsage("Missing required parameter: 'QUERY'");
        }
        Query query = option("QUERY", () -> new Query(words.get(words.size() - 1), queryOptions()));
        if (query.isEmpty()) {
            throw wrongUsage("QUERY: there is nothing to search for");
        }
        String password = password();
        List<Path> named = words.subList(0, words.size() - 1).stream()
                .map(word -> option("FILE", () -> FileArguments.pathOf(word)))
                .toList();
        namesFiles = named.size() > 1 || Files.isDirectory(named.get(0));
        List<Path> files = named.stream()
                .flatMap(path -> filesOf(path).stream())
                .distinct()
                .toList();
        boolean finished = withEngines(Runtime.getRuntime().availableProcessors(), "search", jobs -> {
            giveUp = jobs::interrupt;
            new FilesSearch(jobs.bulk(), files, file -> Optional.empty(), password, query, this).start();
            jobs.warmUp();
        });
        if (json) {
            out().println(anyHit ? "]" : "[]");
        }
        if (!finished && !out().checkError()) {
            return INTERRUPTED;
        }
        return trouble ? TROUBLE : anyHit ? 0 : NO_HIT;
    }

    @Override
    public void remark(Path file, String remark) {
        complain(file, remark);
    }

    @Override
    public void hit(Path file, Hit hit, String pageName, PlainText.Context context, List<Area> boxes) {
        if (json) {
            Map<String, Object> object = new LinkedHashMap<>();
            object.put("file", FileArguments.nameOf(file));
            object.put("page", Pages.numberAt(hit.position()));
            object.put("label", pageName);
            object.put("before", context.before());
            object.put("text", context.hit());
            object.put("after", context.after());
            object.put(
                    "boxes",
                    boxes.stream()
                            .map(box -> DoubleStream.of(box.left(), box.top(), box.right(), box.bottom())
                                    .map(points -> Math.round(100 * points) / 100.0)
                                    .toArray())
                            .toList());
            out().println((anyHit ? "," : "[") + Json.LINE.toJson(object));
        } else {
            out().println((namesFiles ? Sentences.oneLine(FileArguments.nameOf(file)) + "\t" : "")
                    + Pages.numberAt(hit.position()) + "\t" + pageName + "\t" + context.before() + context.hit()
                    + context.after());
        }
        anyHit = true;
        hitInFile = true;
        if (out().checkError()) {
            // The reader of the pipe has gone, or the disk is full.
            giveUp.run();
        }
    }

    @Override
    public void problem(Path file, String reason) {
        trouble = true;
        complain(file, reason);
    }

    @Override
    public void searched(Path file, int pagesWithoutText) {
        if (!hitInFile && pagesWithoutText > 0) {
            complain(file, "no hit, but there is no text on " + Sentences.count(pagesWithoutText, "page"));
        }
        hitInFile = false;
    }

    private Set<Query.Option> queryOptions() {
        return Arrays.stream(Query.Option.values())
                .filter(option -> switch (option) {
                    case MATCH_CASE -> matchCase;
                    case MATCH_ACCENTS -> matchAccents;
                    case WHOLE_WORDS -> wholeWords;
                    case REGEX -> regex;
                })
                .collect(Collectors.toSet());
    }

    private List<Path> filesOf(Path named) {
        if (!Files.isDirectory(named)) {
            return List.of(readable(named));
        }
        try {
            List<Path> found = PdfFolders.list(named, this::problem);
            if (found.isEmpty()) {
                complain(named, "there is no PDF in it");
            }
            return found;
        } catch (IOException error) {
            problem(named, FileErrors.describe(error));
            return List.of();
        }
    }

    @Override
    public boolean wantsBoxes() {
        return json;
    }
}
