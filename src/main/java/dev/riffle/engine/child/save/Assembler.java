package dev.riffle.engine.child.save;

import dev.riffle.engine.child.objects.FileObjects;
import dev.riffle.engine.wire.Assemble;
import dev.riffle.engine.wire.Print;
import dev.riffle.model.PdfException;
import java.io.IOException;
import java.io.OutputStream;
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
            TagMerger::mergeAll,
            PageList::replace,
            TagOrder::follow,
            Assembler::dropPermissions,
            Extract::strip,
            Conformance::review,
            Assembler::write);

    private Assembler() {}

    public static void assemble(Assemble request, OutputStream out) throws PdfException {
        withInputs(request, out, Assembler::run);
    }

    public static void print(Print request, OutputStream out) throws PdfException {
        withInputs(request.pages(), out, assembly -> {
            // Pruning keeps what only other pages use out of the job.
            Pruner.pruneAll(assembly);
            Sheets.replacePages(assembly, request);
            write(assembly);
        });
    }

    private static void withInputs(Assemble request, OutputStream out, Pass pass) throws PdfException {
        FileObjects.explaining(() -> {
            List<InputFile> files = new ArrayList<>();
            try {
                for (Assemble.Input input : request.inputs()) {
                    files.add(InputFile.open(input));
                }
                pass.run(Assembly.of(request, files, out));
                return true;
            } finally {
                for (InputFile file : files) {
                    file.close();
                }
            }
        });
    }

    static void run(Assembly assembly) throws IOException, PdfException {
        for (Pass pass : PASSES) {
            pass.run(assembly);
        }
    }

    /** Permissions that a signature granted end with it. */
    private static void dropPermissions(Assembly assembly) {
        assembly.catalog().removeItem(COSName.PERMS);
    }

    private static void write(Assembly assembly) throws IOException {

        new PdfWriter(assembly).write();
        assembly.out().flush();
    }
}
