package dev.riffle.engine.child.save;

import dev.riffle.engine.child.marks.InvisibleText;
import dev.riffle.engine.child.objects.Cos;
import dev.riffle.engine.child.objects.Drawing;
import dev.riffle.engine.child.objects.PageFrame;
import dev.riffle.engine.child.redact.Mentions;
import dev.riffle.engine.child.redact.PagePicture;
import dev.riffle.engine.child.redact.Scrubber;
import dev.riffle.engine.wire.Redact;
import dev.riffle.engine.wire.Render;
import dev.riffle.model.Area;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.Rotation;
import dev.riffle.model.text.Blackout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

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

    private static final int SHORTEST_CONTENT = 20;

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
    void replacePages() throws IOException, PdfException {
        Map<Integer, Redact.Sheet> sheets = request.sheets().stream()
                .collect(Collectors.toMap(
                        sheet -> sheet.picture().raster().page().index(), sheet -> sheet));
        IdentityHashMap<COSBase, Rectangle2D> marked = new IdentityHashMap<>();
        sheets.keySet().stream()
                .map(assembly.pages()::get)
                .forEach(page -> contentOf(page).forEach(part -> marked.put(part, new PageFrame(page).box())));
        Mentions mentions = new Mentions(request.secrets());
        for (int index = 0; index < assembly.pages().size(); index++) {
            COSDictionary page = assembly.pages().get(index);
            Redact.Sheet sheet = sheets.get(index);
            assembly.gone().addAll(scrubber.sortOut(page, sheet == null ? List.of() : sheet.areas()));
            if (sheet != null) {
                replace(page, sheet);
            } else if (mentions.areInTagsOf(page) || hidesAPartOf(marked, page)) {
                replace(page, unmarked(index, page));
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
        scrubber.scrub(assembly.base().objects.info(), assembly.gone());
        // The pictures that replace pages have no tags, and no profile describes their colours.
        Conformance.dropClaims(assembly.catalog());
    }

    /** A scan of two facing pages is often split by cropping it twice, so each half still has all of the other. */
    private static boolean hidesAPartOf(IdentityHashMap<COSBase, Rectangle2D> marked, COSDictionary page) {
        Rectangle2D own = new PageFrame(page).box();
        return contentOf(page).stream()
                .map(marked::get)
                .anyMatch(other -> other != null
                        && (Math.abs(other.getX() - own.getX()) > 1 || Math.abs(other.getY() - own.getY()) > 1));
    }

    /**
     * A page's content streams and XObjects. Very short ones are left out: they only save or restore the graphics
     * state, and many files share them among pages.
     */
    private static List<COSDictionary> contentOf(COSDictionary page) {
        return Stream.concat(
                        Cos.dictionaries(page, COSName.CONTENTS).stream(),
                        Cos.values(Cos.dictionary(Cos.dictionary(page, COSName.RESOURCES), COSName.XOBJECT)).stream())
                .filter(part -> part instanceof COSStream stream && stream.getLength() > SHORTEST_CONTENT)
                .toList();
    }

    private Redact.Sheet unmarked(int index, COSDictionary page) throws PdfException {
        Page shown = new Page(new PageId(0, index), new PageFrame(page).size(), "");
        return new Redact.Sheet(
                Render.whole(Raster.fine(shown)),
                List.of(),
                Blackout.of(painter.detailsOf(shown.id()), shown.size(), List.of())
                        .left());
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
        if (!sheet.words().isEmpty()) {
            drawing.add(new Drawing.Placed(InvisibleText.formOf(sheet.words(), frame), new AffineTransform()));
        }
        page.addAll(drawing.asPage());
        assembly.replaced().add(page);
    }
}
