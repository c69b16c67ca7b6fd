package dev.riffle.pdf.write;

import dev.riffle.model.PrintLayout;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Drawing;
import dev.riffle.pdf.objects.MarkFlags;
import dev.riffle.pdf.objects.PageFrame;
import dev.riffle.protocol.Assemble;
import dev.riffle.protocol.Print;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** Turns an assembly into a print job, which has sheets of paper and nothing else. */
final class PaperSheets {
    private static final Set<String> PRINTED_WITHOUT_COMMENTS = Set.of("Widget", "Link", "Watermark");

    private PaperSheets() {}

    static void replacePages(Assembly assembly, Print request) throws IOException {
        List<HiddenContent> hidden = IntStream.range(0, assembly.files().size())
                .mapToObj(input -> new HiddenContent(
                        assembly.files().get(input).catalog, request.layers().get(input)))
                .toList();
        List<COSDictionary> sheets = new ArrayList<>();
        List<Assemble.Slot> slots = request.pages().slots();
        List<PageSize> sizes = IntStream.range(0, slots.size())
                .mapToObj(at ->
                        slots.get(at).turn().turn(new PageFrame(assembly.pages().get(at)).size()))
                .toList();
        PageSize paper = request.layout().paper();
        for (PrintLayout.Sheet planned : request.layout().sheetsFor(sizes)) {
            Drawing drawing = new Drawing(new COSDictionary());
            for (PrintLayout.Cell cell : planned.cells()) {
                Assemble.Slot slot = slots.get(cell.index());
                COSDictionary page = assembly.pages().get(cell.index());
                PageFrame frame = new PageFrame(page);
                Rotation shown = frame.rotation().plus(slot.turn());
                Area onPaper = cell.area().turned(planned.turn());
                AffineTransform place = AffineTransform.getTranslateInstance(
                        onPaper.middleX() * paper.widthPoints(), (1 - onPaper.middleY()) * paper.heightPoints());
                place.quadrantRotate(-shown.plus(planned.turn()).quarterTurns());
                place.scale(frame.unit() * cell.scale(), frame.unit() * cell.scale());
                place.translate(-frame.box().getCenterX(), -frame.box().getCenterY());
                COSDictionary form = Cos.dictionary(assembly.files().get(slot.input()).catalog, COSName.ACRO_FORM);
                drawing.addWithin(
                        place,
                        frame.box(),
                        partsOf(
                                page,
                                shown,
                                form,
                                hidden.get(slot.input()),
                                request.layout().options().withComments()));
            }
            COSDictionary sheet = drawing.asPage();
            sheet.setItem(COSName.MEDIA_BOX, Cos.arrayOf(0, 0, paper.widthPoints(), paper.heightPoints()));
            planned.cells().stream()
                    .map(cell -> assembly.pages().get(cell.index()).getItem(COSName.GROUP))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .ifPresent(group -> sheet.setItem(COSName.GROUP, group));
            sheets.add(sheet);
        }

        COSDictionary catalog = assembly.catalog();
        catalog.clear();
        catalog.setItem(COSName.TYPE, COSName.CATALOG);
        catalog.setItem(COSName.PAGES, PageList.treeOf(sheets));

        List.of(COSName.ENCRYPT, COSName.INFO, COSName.ID)
                .forEach(assembly.base().document.getDocument().getTrailer()::removeItem);
    }

    /** A page's content, and those of its annotations that are to be printed. */
    private static List<Drawing.Placed> partsOf(
            COSDictionary page, Rotation shown, COSDictionary form, HiddenContent hidden, boolean withComments)
            throws IOException {
        List<Drawing.Placed> parts = new ArrayList<>(
                List.of(new Drawing.Placed(contentOf(page, new PageFrame(page).box()), new AffineTransform())));
        for (COSDictionary annotation : Cos.dictionaries(page, COSName.ANNOTS)) {
            boolean isWanted =
                    withComments || PRINTED_WITHOUT_COMMENTS.contains(annotation.getNameAsString(COSName.SUBTYPE, ""));
            if (isWanted && MarkFlags.isForPaper(annotation) && !hidden.hides(annotation)) {
                MarkLooks.of(annotation, form, shown).ifPresent(parts::add);
            }
        }
        Set<COSDictionary> checked = Cos.identitySet();
        for (Drawing.Placed part : parts) {
            hidden.removeFrom(part.form());
            requireFonts(part.form(), checked);
        }
        return parts;
    }

    /**
     * Refuses a font that is addressed by glyph numbers and is not embedded. A printer's substitute would give the
     * wrong letters, while PDFium's gives the right ones.
     */
    private static void requireFonts(COSDictionary form, Set<COSDictionary> checked) throws IOException {
        COSDictionary resources = Cos.dictionary(form, COSName.RESOURCES);
        if (!checked.add(resources)) {
            return;
        }
        for (COSDictionary font : Cos.values(Cos.dictionary(resources, COSName.FONT))) {
            for (COSDictionary glyphs : Cos.dictionaries(font, COSName.DESCENDANT_FONTS)) {
                if (Stream.of(COSName.FONT_FILE, COSName.FONT_FILE2, COSName.FONT_FILE3)
                        .noneMatch(Cos.dictionary(glyphs, COSName.FONT_DESC)::containsKey)) {
                    throw new IOException("it does not include a font that no printer could stand in for");
                }
            }
        }
        for (COSDictionary inner : Cos.values(Cos.dictionary(resources, COSName.XOBJECT))) {
            requireFonts(inner, checked);
        }
    }

    /**
     * The page's content as a form XObject. Patterns are fixed to their page, so a mere change of coordinates would not
     * move them.
     */
    private static COSStream contentOf(COSDictionary page, Rectangle2D box) throws IOException {
        COSStream content = Drawing.form(box, Cos.dictionary(page, COSName.RESOURCES));
        try (OutputStream out = content.createOutputStream(COSName.FLATE_DECODE)) {
            for (COSBase part : Cos.items(page, COSName.CONTENTS)) {
                if (part instanceof COSStream stream) {
                    // If it is damaged, this throws, and PDFium draws what it can of it.
                    try (InputStream in = stream.createInputStream()) {
                        in.transferTo(out);
                    }
                    out.write('\n');
                }
            }
        }
        return content;
    }
}
