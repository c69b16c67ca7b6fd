package dev.riffle.document.insert;

import dev.riffle.async.CancelToken;
import dev.riffle.engine.Engine;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.formats.PlainPdf;
import dev.riffle.jobs.KeptFiles;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.OpenFiles;
import dev.riffle.model.Paper;
import dev.riffle.model.PdfException;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.protocol.ConvertPicture;
import dev.riffle.system.PdfHeader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.imageio.ImageIO;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** Pages that are to be put into a document. */
public final class Insertion {
    private interface Opening {
        OpenFile open(OpenFiles files, Engine engine, Supervision terms) throws IOException, PdfException;
    }

    /** Fills an empty file with a PDF. */
    public interface Making {
        void writeTo(Path empty, CancelToken token) throws IOException, PdfException;
    }

    private final boolean foreign;
    private final Opening opening;

    private final Function<Edit.Insert, Edit> step;

    private Insertion(boolean foreign, Opening opening) {
        this(foreign, opening, plain -> plain);
    }

    private Insertion(boolean foreign, Opening opening, Function<Edit.Insert, Edit> step) {
        this.foreign = foreign;
        this.opening = opening;
        this.step = step;
    }

    public static Insertion ofPdf(Path file, String password) {
        return new Insertion(true, (files, engine, terms) -> files.open(engine, file, password, false, terms));
    }

    /** A PDF, or a picture, which gets a page of its own shape that fits the given paper either way round. */
    public static Insertion ofFile(Path file, String password, PageSize paper) {
        return new Insertion(
                true,
                (files, engine, terms) -> isPicture(file)
                        ? files.make(
                                engine,
                                OpenFile.nameOf(file),
                                "",
                                empty -> {
                                    try (Source picture = Source.ofPicture(file)) {
                                        engine.write(
                                                List.of(picture),
                                                opened -> new ConvertPicture(opened.get(0), paper),
                                                Optional.of(empty),
                                                terms);
                                    }
                                },
                                terms)
                        : files.open(engine, file, password, false, terms));
    }

    public static Insertion blank(String name, PageSize size, int count) {
        return made(name, "", (empty, token) -> {
            try (OutputStream out = Files.newOutputStream(empty)) {
                PlainPdf.writeBlank(size, count, out);
            }
        });
    }

    /** Keeps a file of one blank page among the {@link KeptFiles}, for a document that is to be made of others. It does I/O. */
    public static Path keepBlank(Path home) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PlainPdf.writeBlank(Paper.usualHere().size(), 1, out);
        return KeptFiles.keep(new ByteArrayInputStream(out.toByteArray()), home);
    }

    /** In place of the one page that {@link #keepBlank} gave a document. */
    public Insertion replacingTheBlank() {
        return within(insert -> new Edit.All(List.of(insert, new Edit.Delete(Positions.of(0)))));
    }

    public static Insertion made(String name, String password, Making making) {
        return new Insertion(
                false,
                (files, engine, terms) ->
                        files.make(engine, name, password, empty -> making.writeTo(empty, terms.token()), terms));
    }

    /** An extract that Riffle has written. It is copied, so the file may be deleted once the pages are inserted. */
    public static Insertion ofExtract(Path extract, String name, String password) {
        return made(name, password, (empty, token) -> Files.copy(extract, empty, StandardCopyOption.REPLACE_EXISTING));
    }

    /**
     * Whether it is one of the user's files, and not made by Riffle. Such a file gets a bookmark, and may be impossible
     * to save.
     */
    public boolean isForeign() {
        return foreign;
    }

    /** As part of a larger step, which the function makes. It may refuse, as {@link Edit#applyTo} does. */
    public Insertion within(Function<Edit.Insert, Edit> larger) {
        return new Insertion(foreign, opening, larger);
    }

    public Function<Edit.Insert, Edit> step() {
        return step;
    }

    /** Runs on a worker. */
    public OpenFile open(OpenFiles files, Engine engine, Supervision terms) throws IOException, PdfException {
        return opening.open(files, engine, terms);
    }

    /** Only its first bytes are looked at here. */
    public static boolean isPicture(Path file) throws IOException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file) || PdfHeader.isIn(file)) {
            return false;
        }
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            return ImageIO.getImageReaders(in).hasNext();
        }
    }
}
