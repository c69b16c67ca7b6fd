package dev.riffle.cli;

import static java.util.Objects.requireNonNull;

import dev.riffle.document.Document;
import dev.riffle.document.insert.Insertion;
import dev.riffle.document.numbering.DocumentNumbering;
import dev.riffle.document.text.DocumentOutline;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.PageStamp;
import dev.riffle.model.edit.EditedOutline;
import dev.riffle.model.edit.Numbering;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.system.FileErrors;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code riffle combine}. */
@Command(
        name = "combine",
        description = "Join files into one, with a bookmark for each and pages from 1 to N.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CombineCommand extends EditCommand {
    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "PDF files or pictures, or a dash for standard input.")
    List<Path> files;

    @Option(names = "--number", paramLabel = "PREFIX", description = "Stamp the pages PREFIX000001 onwards.")
    @Nullable
    String prefix;

    @Option(names = "--index", description = "Begin with an index of the files, with links and page numbers.")
    boolean index;

    private Numbering numbering;

    /** A picture cannot be opened, so a blank page stands in for one that comes first. */
    private @Nullable Path blank;

    @Override
    Path first() {
        numbering = new Numbering(
                true,
                option(
                        "--number",
                        () -> Optional.ofNullable(prefix)
                                .map(text -> new Numbering.Stamps(
                                        text,
                                        1,
                                        Numbering.Stamps.BATES_DIGITS,
                                        "",
                                        PageStamp.Place.BOTTOM_RIGHT,
                                        Numbering.Stamps.USUAL_SIZE))));
        if (!target.equals(FileArguments.DASH)
                && files.stream()
                        .anyMatch(file -> file.toAbsolutePath()
                                .normalize()
                                .equals(target.toAbsolutePath().normalize()))) {
            throw wrongUsage("--out: " + target + " is also one of the files to join");
        }
        try {
            blank = Insertion.isPicture(readable(files.get(0))) ? Insertion.keepBlank(target) : null;
        } catch (IOException error) {
            throw new UncheckedIOException(
                    FileArguments.nameOf(files.get(0)) + ": " + FileErrors.describe(error), error);
        }
        return blank == null ? files.get(0) : blank;
    }

    @Override
    int edit(Document document) throws Failure, InterruptedException {
        PageSize paper = document.pages().usualSize();
        DocumentNumbering numbers = document.numbering();
        awaitCall(target, numbers::whenRead);
        if (blank != null) {
            append(
                    document,
                    files.get(0),
                    (input, password) ->
                            Insertion.ofFile(input, password, paper).replacingTheBlank());
        } else if (numbers.settings().filter(own -> own.indexLevels() > 0).isEmpty()) {
            // A bundle that is added to keeps its files at the top of the outline.
            document.edit(outlineOf(document).gathering());
        }
        for (Path file : files.subList(1, files.size())) {
            append(document, file, (input, password) -> Insertion.ofFile(input, password, paper));
        }
        awaitCall(target, numbers::whenRead);
        Optional<DocumentNumbering.Settings> earlier = numbers.settings();
        int levels = Math.max(
                index ? 1 : 0,
                index || prefix != null
                        ? earlier.map(DocumentNumbering.Settings::indexLevels).orElse(0)
                        : 0);
        // A new index alone must not cost the pages their stamps.
        Numbering wanted = index && prefix == null
                ? new Numbering(true, earlier.flatMap(own -> own.numbering().stamps()))
                : numbering;
        CompletableFuture<Boolean> numbered = new CompletableFuture<>();
        DocumentNumbering.Settings settings = new DocumentNumbering.Settings(wanted, levels, index || prefix != null);
        numbers.losingStamps(settings).stream()
                .map(page -> requireNonNull(document.workingCopy().files().get(page.file())))
                .filter(file -> !file.equals(document.workingCopy().original()))
                .map(OpenFile::name)
                .distinct()
                .forEach(name -> complain(
                        target, "the numbers of " + name + " are replaced, since the new ones would lie on them"));
        numbers.apply(settings, () -> numbered.complete(true), reason -> fail(numbered, reason));
        await(target, numbered);
        CompletableFuture<Boolean> indexed = new CompletableFuture<>();
        numbers.index().whenCurrent(() -> indexed.complete(true), reason -> fail(indexed, reason));
        await(target, indexed);
        save(document, listener -> document.saver().save(target, listener));
        return 0;
    }

    private void awaitCall(Path file, Consumer<Runnable> when) throws Failure, InterruptedException {
        CompletableFuture<Boolean> called = new CompletableFuture<>();
        when.accept(() -> called.complete(true));
        await(file, called);
    }

    private EditedOutline outlineOf(Document document) throws Failure, InterruptedException {
        CompletableFuture<Boolean> read = new CompletableFuture<>();
        document.on(DocumentOutline.Changed.class, changed -> read.complete(true));
        document.outline().get();
        await(files.get(0), read);
        return document.outline()
                .forEditing()
                .orElseThrow(() -> new Failure(files.get(0), "its outline could not be read"));
    }
}
