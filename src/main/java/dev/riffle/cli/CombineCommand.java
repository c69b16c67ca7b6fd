package dev.riffle.cli;

import static java.util.Objects.requireNonNull;

import dev.riffle.document.Document;
import dev.riffle.document.insert.Inserted;
import dev.riffle.document.insert.Insertion;
import dev.riffle.document.text.DocumentOutline;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.Fault;
import dev.riffle.model.PageStamp;
import dev.riffle.model.PdfException;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.EditedOutline;
import dev.riffle.model.edit.Numbering;
import dev.riffle.model.geometry.PageSize;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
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
            description = "PDF files, or a dash for standard input. Any but the first may be a picture.")
    List<Path> files;

    @Option(names = "--number", paramLabel = "PREFIX", description = "Stamp the pages PREFIX000001 onwards.")
    @Nullable
    String prefix;

    private Numbering numbering;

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
        if (files.stream()
                .anyMatch(file -> file.toAbsolutePath()
                        .normalize()
                        .equals(target.toAbsolutePath().normalize()))) {
            throw wrongUsage("--out: " + target + " is also one of the files to join");
        }
        return files.get(0);
    }

    @Override
    int edit(Document document) throws Failure, InterruptedException {
        document.edit(outlineOf(document).gathering());
        PageSize paper = document.pages().usualSize();
        for (Path file : files.subList(1, files.size())) {
            CompletableFuture<Inserted> inserted = new CompletableFuture<>();
            Path input = readable(file);
            // A password is tried only where it is needed, since a file that needs none would refuse it.
            insert(document, Insertion.ofFile(input, "", paper), inserted, fault -> {
                if (fault.fault() == Fault.PASSWORD && passwordFile != null) {
                    insert(document, Insertion.ofPdf(input, password()), inserted, inserted::completeExceptionally);
                } else {
                    inserted.completeExceptionally(fault);
                }
            });
            await(file, inserted);
            SortedMap<Integer, OpenFile> opened = document.workingCopy().files();
            remarkOn(file, requireNonNull(opened.get(opened.lastKey())));
        }
        document.edit(new Edit.Renumber(numbering));
        save(document, listener -> document.saver().save(target, listener));
        return 0;
    }

    private static void insert(
            Document document, Insertion pages, CompletableFuture<Inserted> inserted, Consumer<PdfException> onFault) {
        document.insert(pages, document.pages().count(), inserted::complete, onFault);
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
