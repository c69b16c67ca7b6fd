package dev.riffle.cli;

import dev.riffle.document.Document;
import dev.riffle.document.insert.Insertion;
import dev.riffle.document.text.DocumentOutline;
import dev.riffle.model.PageStamp;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.EditedOutline;
import dev.riffle.model.edit.Numbering;
import dev.riffle.model.geometry.PageSize;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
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
            append(document, file, (input, password) -> Insertion.ofFile(input, password, paper));
        }
        document.edit(new Edit.Renumber(numbering));
        save(document, listener -> document.saver().save(target, listener));
        return 0;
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
