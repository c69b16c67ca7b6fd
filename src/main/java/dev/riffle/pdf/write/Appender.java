package dev.riffle.pdf.write;

import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.signature.Allowed;
import dev.riffle.pdf.edit.FileEditor;
import dev.riffle.pdf.objects.Actions;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.pdf.objects.Signatures;
import dev.riffle.pdf.raw.IncrementalUpdate;
import dev.riffle.protocol.Append;
import dev.riffle.protocol.Assemble;
import dev.riffle.protocol.ReadRestrictions;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.pdfbox.cos.COSName;

/** Carries out an {@link Append}, and finds out whether one would do. */
public final class Appender {
    private Appender() {}

    public static ReadRestrictions.Restrictions restrictionsOf(FileObjects file, String path, ReadRestrictions request)
            throws IOException {
        Signatures signatures = new Signatures(file.catalog);
        return new ReadRestrictions.Restrictions(
                signatures.exist(),
                signatures.grantRights(),
                // Acrobat would show the values of the XFA copy, and removing that is no mere filling in.
                request.fields().stream()
                                .anyMatch(name -> signatures.lockField(name)
                                        || Cos.dictionary(file.catalog, COSName.ACRO_FORM)
                                                .containsKey(COSName.XFA))
                        ? Allowed.NOTHING
                        : signatures.allowed(),
                request.mayAppend()
                        && new IncrementalUpdate(path).followsASoundTable()
                        && file.pages().stream().allMatch(page -> page.getKey() != null)
                        && !Conformance.isBrokenByMarks(file.catalog),
                Actions.hasUnlistedBookmarks(file),
                request.joinsAnother() && FormMerger.hasUnreadableScript(file));
    }

    /** Writes the update. The objects must be those of the input's file, and are left changed. */
    public static void append(FileObjects file, Assemble.Input input, OutputStream out)
            throws IOException, PdfException {
        InputFile.requirePages(file, input);

        if (input.edits().pages().keySet().stream()
                .anyMatch(index -> file.pages().get(index).getKey() == null)) {
            throw new PdfException(Fault.DAMAGED, "one of its pages is no object of its own");
        }

        FileEditor editor = new FileEditor(file);
        editor.apply(input.edits(), FileEditor.Purpose.UPDATE, index -> Rotation.NONE);

        out.write(editor.finish(new IncrementalUpdate(input.file().path())));
        out.flush();
    }
}
