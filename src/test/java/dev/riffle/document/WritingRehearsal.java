package dev.riffle.document;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.testing.EntangledPdf;
import dev.riffle.testing.Forms;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Does once what many tests do, so that the build learns which classes belong in the archive of the tests' engines. */
public final class WritingRehearsal extends MarkingFixture {
    private WritingRehearsal() {}

    /** The argument is a folder to work in. */
    public static void main(String[] arguments) throws Exception {
        WritingRehearsal rehearsal = new WritingRehearsal();
        rehearsal.folder = Files.createDirectory(Path.of(arguments[0], "writing"));
        try {
            rehearsal.run();
        } finally {
            rehearsal.close();
        }
    }

    private void run() throws Exception {
        open(Forms.everyKind("", "").save(folder.resolve("form.pdf")), "");
        readForm();
        fill("name", "Łucja");
        Figure box = Figure.filling(new Area(0.1, 0.8, 0.5, 0.9), 12, Rotation.NONE);
        List.of(MarkKinds.NOTE, MarkKinds.TEXT_BOX, MarkKinds.RECTANGLE, MarkKinds.named("stamp_approved"))
                .forEach(kind -> put(mark(kind, box, "Words")));
        var unused = drawn();
        insert(EntangledPdf.create().locked("key").save(folder.resolve("locked.pdf")), "key", 1);
        delete(2);
        System.out.println(discussions().size() + " marks " + saveAgreeing(folder.resolve("saved.pdf")));
        System.out.println(printToFile(true));
    }
}
