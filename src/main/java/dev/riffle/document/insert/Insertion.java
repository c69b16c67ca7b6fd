package dev.riffle.document.insert;

import dev.riffle.document.export.PlainPdf;
import dev.riffle.engine.Engine;
import dev.riffle.engine.Supervision;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.OpenFiles;
import dev.riffle.model.PageSize;
import dev.riffle.model.PdfException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Pages that are to be put into a document. */
public final class Insertion {
    private interface Opening {
        OpenFile open(OpenFiles files, Engine engine, Supervision terms) throws IOException, PdfException;
    }

    private final boolean foreign;
    private final Opening opening;

    private Insertion(boolean foreign, Opening opening) {
        this.foreign = foreign;
        this.opening = opening;
    }

    public static Insertion ofPdf(Path file, String password) {
        return new Insertion(true, (files, engine, terms) -> files.open(engine, file, password, false, terms));
    }

    /** A PDF, or a picture, which gets a page of its own shape that fits the given paper either way round. */
    public static Insertion ofFile(Path file, String password, PageSize paper) {
        return new Insertion(
                true,
                (files, engine, terms) -> PicturePages.canRead(file)
                        ? files.make(
                                engine,
                                OpenFile.nameOf(file),
                                "",
                                empty -> PicturePages.write(file, paper, empty),
                                terms)
                        : files.open(engine, file, password, false, terms));
    }

    public static Insertion blank(PageSize size) {
        return new Insertion(
                false,
                (files, engine, terms) -> files.make(
                        engine,
                        "Blank",
                        "",
                        empty -> {
                            try (PlainPdf pdf = new PlainPdf(empty)) {
                                pdf.addBlank(0, size);
                                pdf.finish();
                            }
                        },
                        terms));
    }

    /** An extract that Riffle has written. It is copied, so the file may be deleted once the pages are inserted. */
    public static Insertion ofExtract(Path extract, String name, String password) {
        return new Insertion(
                false,
                (files, engine, terms) -> files.make(
                        engine,
                        name,
                        password,
                        empty -> Files.copy(extract, empty, StandardCopyOption.REPLACE_EXISTING),
                        terms));
    }

    /**
     * Whether it is one of the user's files, and not made by Riffle. Such a file gets a bookmark, and may be impossible
     * to save.
     */
    public boolean isForeign() {
        return foreign;
    }

    /** Runs on a worker. */
    public OpenFile open(OpenFiles files, Engine engine, Supervision terms) throws IOException, PdfException {
        return opening.open(files, engine, terms);
    }
}
