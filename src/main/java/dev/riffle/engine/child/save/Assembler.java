package dev.riffle.engine.child.save;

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

/** Carries out an {@link Assemble}: the first input's catalog, with a new list of pages. */
public final class Assembler {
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
        List<InputFile> files = new ArrayList<>();
        try {
            try {
                for (Assemble.Input input : request.inputs()) {
                    files.add(new InputFile(input));
                }
                if (!request.mayBreakSignatures()
                        && (files.stream().anyMatch(InputFile::isSigned)
                                || files.get(0).catalog.containsKey(COSName.PERMS))) {
                    throw new PdfException(Fault.SIGNED, "it is signed");
                }
                Assembly assembly = Assembly.of(request, files);
                for (Pass pass : PASSES) {
                    pass.run(assembly);
                }
            } finally {
                for (InputFile file : files) {
                    file.close();
                }
            }
        } catch (IOException failure) {
            throw new PdfException(Fault.UNREADABLE, FileErrors.describe(failure), failure);
        } catch (RuntimeException | StackOverflowError confused) {
            throw new PdfException(Fault.DAMAGED, "the file is too damaged to be rewritten", confused);
        }
    }

    /** Permissions that a signature granted end with it. */
    private static void dropPermissions(Assembly assembly) {
        assembly.catalog().removeItem(COSName.PERMS);
    }

    private static void write(Assembly assembly) throws IOException {

        try (OutputStream out = new BufferedOutputStream(
                Files.newOutputStream(Path.of(assembly.request().output()), StandardOpenOption.WRITE), 1 << 16)) {
            new PdfWriter(out, assembly).write();
        }
    }
}
