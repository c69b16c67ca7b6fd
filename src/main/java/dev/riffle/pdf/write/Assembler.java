package dev.riffle.pdf.write;

import dev.riffle.formats.Spool;
import dev.riffle.model.PdfException;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.redact.Loss;
import dev.riffle.pdf.edit.FileEditor;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.pdf.objects.NumberingNotes;
import dev.riffle.pdf.redact.PageContents;
import dev.riffle.protocol.Assemble;
import dev.riffle.protocol.Print;
import dev.riffle.protocol.Redact;
import dev.riffle.protocol.Shrink;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.apache.pdfbox.cos.COSName;

/** Carries out an {@link Assemble}: the first input's catalog, with a new list of pages. */
public final class Assembler {

    /** One step from the inputs to the new file. */
    private interface Pass {
        void run(Assembly assembly) throws IOException, PdfException;
    }

    private static final List<Pass> PASSES = List.of(
            Assembler::applyEdits,
            Navigation::addIndexLinks,
            PageList::crop,
            Pruner::pruneAll,
            Navigation::mendAll,
            FormMerger::mergeAll,
            Merger::mergeAll,
            TagMerger::mergeAll,
            PageList::replace,
            Flattener::flatten,
            TagOrder::follow,
            Assembler::dropPermissions,
            Assembler::announceNumbering,
            Extract::strip,
            Conformance::review,
            Metadata::edit,
            Passwords::change,
            Assembler::write);

    private Assembler() {}

    public static void assemble(Assemble request, OutputStream out) throws PdfException {
        withInputs(request, out, Assembler::run);
    }

    /** {@code unstamped} gives pages without Riffle's own stamps. {@code onPicture} hears how many pictures have been made. */
    public static Map<Loss, Integer> redact(
            Redact request, PageContents contents, PageContents unstamped, IntConsumer onPicture, OutputStream out)
            throws PdfException {
        Map<Loss, Integer> lost = new EnumMap<>(Loss.class);
        withInputs(Assemble.whole(request.input(), Assemble.Purpose.REDACTED), out, assembly -> {
            Redactor redactor = new Redactor(request, assembly, loss -> lost.merge(loss, 1, Integer::sum));
            redactor.replacePages(contents, unstamped, onPicture);
            Pruner.pruneAll(assembly);
            Navigation.mendAll(assembly);
            PageList.replace(assembly);
            redactor.scrub();
            write(assembly);
        });
        return lost;
    }

    public static void shrink(Shrink request, OutputStream out) throws PdfException {
        withInputs(Assemble.whole(request.input(), Assemble.Purpose.SMALLER), out, assembly -> {
            try (Spool spool = Spool.open(request.spool().path(), request.spoolKey())) {
                Shrinker.shrink(assembly, request.pictures(), spool);
                run(assembly);
            }
        });
    }

    public static void print(Print request, OutputStream out) throws PdfException {
        withInputs(request.pages(), out, assembly -> {
            applyEdits(assembly);
            PageList.crop(assembly);
            // Pruning keeps what only other pages use out of the job.
            Pruner.pruneAll(assembly);
            PaperSheets.replacePages(assembly, request);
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
                pass.run(Assembly.of(request, files, Cos.identitySet(), out));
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

    private static void applyEdits(Assembly assembly) throws IOException {
        List<Assemble.Input> inputs = assembly.request().inputs();
        for (int input = 0; input < inputs.size(); input++) {
            Map<Integer, Rotation> turns = new HashMap<>();
            for (Assemble.Slot slot : assembly.request().slots()) {
                if (slot.input() == input && slot.turn() != Rotation.NONE) {
                    turns.put(slot.index(), slot.turn());
                }
            }
            InputFile file = assembly.files().get(input);
            FileEditor editor = new FileEditor(file.objects);
            editor.apply(
                    inputs.get(input).edits(),
                    FileEditor.Purpose.NEW_FILE,
                    index -> turns.getOrDefault(index, Rotation.NONE));
            assembly.gone().addAll(editor.gone());
            // An embedded thumbnail would still show the page as it was before the edit.
            inputs.get(input)
                    .edits()
                    .pages()
                    .keySet()
                    .forEach(index -> file.pages.get(index).removeItem(COSName.THUMB));
        }
    }

    /** Permissions that a signature granted end with it. */
    private static void dropPermissions(Assembly assembly) {
        assembly.catalog().removeItem(COSName.PERMS);
    }

    private static void announceNumbering(Assembly assembly) {
        if (assembly.guests().stream().anyMatch(guest -> guest.catalog.containsKey(NumberingNotes.OF_CATALOG))
                || assembly.request().inputs().stream()
                        .flatMap(input -> input.edits().pages().values().stream())
                        .anyMatch(edits -> edits.content().stamp().isPresent()
                                || edits.content()
                                        .index()
                                        .filter(sheet -> sheet.levels() > 0)
                                        .isPresent())) {
            NumberingNotes.announce(assembly.catalog());
        }
    }

    private static void write(Assembly assembly) throws IOException {

        new PdfWriter(assembly).write();
        assembly.out().flush();
    }
}
