package dev.riffle.engine.child.save;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.engine.wire.Assemble;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.system.FileErrors;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;

/** Carries out an {@link Assemble}: the first input's catalog, with a new list of pages. */
public final class Assembler {
    interface Parsing<T> {
        T run() throws IOException, PdfException;
    }

    /** One step from the inputs to the new file. */
    private interface Pass {
        void run(Assembly assembly) throws IOException, PdfException;
    }

    private static final List<Pass> PASSES = List.of(
            Pruner::pruneAll,
            Navigation::mendAll,
            Merger::mergeAll,
            PageList::replace,
            TagOrder::follow,
            Assembler::dropPermissions,
            Extract::strip,
            Conformance::review,
            Assembler::write);

    private Assembler() {}

    public static void assemble(Assemble request) throws PdfException {
        explaining(() -> {
            List<InputFile> files = new ArrayList<>();
            try {
                for (Assemble.Input input : request.inputs()) {
                    files.add(new InputFile(input));
                }
                Assembly assembly = Assembly.of(request, files);
                for (Pass pass : PASSES) {
                    pass.run(assembly);
                }
                return assembly;
            } finally {
                for (InputFile file : files) {
                    file.close();
                }
            }
        });
    }

    /** Puts whatever PDFBox throws into words. */
    @CanIgnoreReturnValue
    static <T> T explaining(Parsing<T> work) throws PdfException {
        try {
            return work.run();
        } catch (InvalidPasswordException locked) {
            throw new PdfException(
                    Fault.UNREADABLE,
                    "a part of it is encrypted with a password that was not needed to open it",
                    locked);
        } catch (IOException failure) {
            throw new PdfException(Fault.UNREADABLE, FileErrors.describe(failure), failure);
        } catch (RuntimeException | StackOverflowError confused) {
            throw new PdfException(Fault.DAMAGED, "it is too damaged to be rewritten", confused);
        }
    }

    /** Permissions that a signature granted end with it. */
    private static void dropPermissions(Assembly assembly) {
        assembly.catalog().removeItem(COSName.PERMS);
    }

    private static void write(Assembly assembly) throws IOException {

        String output = assembly.request().output();
        try (OutputStream out = output.isEmpty()
                ? OutputStream.nullOutputStream()
                : new BufferedOutputStream(Files.newOutputStream(Path.of(output), StandardOpenOption.WRITE), 1 << 16)) {
            new PdfWriter(out, assembly).write();
        }
    }
}
