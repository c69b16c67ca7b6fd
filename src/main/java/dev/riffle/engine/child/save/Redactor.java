package dev.riffle.engine.child.save;

import dev.riffle.engine.child.marks.InvisibleText;
import dev.riffle.engine.child.objects.Cos;
import dev.riffle.engine.child.objects.Drawing;
import dev.riffle.engine.child.objects.PageFrame;
import dev.riffle.engine.child.objects.Xmp;
import dev.riffle.engine.child.redact.PagePicture;
import dev.riffle.engine.child.redact.Scrubber;
import dev.riffle.engine.wire.Redact;
import dev.riffle.model.Area;
import dev.riffle.model.Rotation;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** The two passes that carry out a {@link Redact}. */
final class Redactor {
    /** All that a replaced page keeps. None of it has any of its content. */
    private static final Set<String> KEPT = Set.of(
            "Type",
            "Parent",
            "MediaBox",
            "CropBox",
            "BleedBox",
            "TrimBox",
            "ArtBox",
            "Rotate",
            "UserUnit",
            "Annots",
            "Tabs",
            "B",
            "Dur",
            "Trans");

    private final Redact request;
    private final PagePicture.Painter painter;
    private final Assembly assembly;
    private final Scrubber scrubber;

    Redactor(Redact request, PagePicture.Painter painter, Assembly assembly) {
        this.request = request;
        this.painter = painter;
        this.assembly = assembly;
        scrubber = new Scrubber(request.secrets(), request.keepsAttachments(), assembly.catalog());
    }

    /** Before the pruning, which takes away what only the old content and the removed annotations used. */
    void replacePages() throws IOException {
        Map<Integer, Redact.Sheet> sheets = request.sheets().stream()
                .collect(Collectors.toMap(
                        sheet -> sheet.picture().raster().page().index(), sheet -> sheet));
        for (int index = 0; index < assembly.pages().size(); index++) {
            COSDictionary page = assembly.pages().get(index);
            Redact.Sheet sheet = sheets.get(index);
            assembly.gone().addAll(scrubber.sortOut(page, sheet == null ? List.of() : sheet.areas()));
            if (sheet != null) {
                replace(page, sheet);
            }
        }
        for (COSDictionary page : assembly.pages()) {
            if (page.containsKey(COSName.ANNOTS)) {
                page.setItem(
                        COSName.ANNOTS,
                        Cos.array(Cos.dictionaries(page, COSName.ANNOTS).stream()
                                .filter(annotation -> !assembly.gone().contains(annotation))
                                .toList()));
            }
        }
    }

    void scrub() throws IOException {
        scrubber.scrub(
                Cos.dictionary(assembly.base().document.getDocument().getTrailer(), COSName.INFO), assembly.gone());
        // Its pictures have no tags, and colours that no profile describes.
        new Xmp(assembly.catalog()).remove("pdf(a|ua)id:\\w+");
    }

    private void replace(COSDictionary page, Redact.Sheet sheet) throws IOException {
        PageFrame frame = new PageFrame(page);
        page.keySet().stream()
                .filter(key -> !KEPT.contains(key.getName()))
                .toList()
                .forEach(page::removeItem);
        Drawing drawing = new Drawing(new COSDictionary());
        drawing.add(new Drawing.Placed(
                new PagePicture(sheet.picture().raster(), sheet.areas(), painter),
                frame.onto(new Area(0, 0, 1, 1), Rotation.NONE)));
        drawing.add(new Drawing.Placed(InvisibleText.formOf(sheet.words(), frame), new AffineTransform()));
        page.addAll(drawing.asPage());
        assembly.replaced().add(page);
    }
}
