package dev.riffle.pdf.write;

import dev.riffle.model.PrintLayout;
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
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** Turns an assembly into a print job, which has sheets of paper and nothing else. */
final class PaperSheets {
    private PaperSheets() {}

    static void replacePages(Assembly assembly, Print request) throws IOException {
        List<HiddenContent> hidden = IntStream.range(0, assembly.files().size())
                .mapToObj(input -> new HiddenContent(
                        assembly.files().get(input).catalog, request.layers().get(input)))
                .toList();
        List<COSDictionary> sheets = new ArrayList<>();
        for (int position = 0; position < assembly.pages().size(); position++) {
            Assemble.Slot slot = request.pages().slots().get(position);
            COSDictionary form = Cos.dictionary(assembly.files().get(slot.input()).catalog, COSName.ACRO_FORM);
            sheets.add(sheetOf(
                    assembly.pages().get(position), slot.turn(), form, hidden.get(slot.input()), request.layout()));
        }

        COSDictionary catalog = assembly.catalog();
        catalog.clear();
        catalog.setItem(COSName.TYPE, COSName.CATALOG);
        catalog.setItem(COSName.PAGES, PageList.treeOf(sheets));

        List.of(COSName.ENCRYPT, COSName.INFO, COSName.ID)
                .forEach(assembly.base().document.getDocument().getTrailer()::removeItem);
    }

    private static COSDictionary sheetOf(
            COSDictionary page, Rotation turn, COSDictionary form, HiddenContent hidden, PrintLayout layout)
            throws IOException {
        Set<COSDictionary> checked = Cos.identitySet();
        PageFrame frame = new PageFrame(page);
        Rectangle2D box = frame.box();
        Rotation shown = frame.rotation().plus(turn);
        PageSize size = turn.turn(frame.size());
        PageSize paper = layout.paper();
        AffineTransform place = AffineTransform.getTranslateInstance(paper.widthPoints() / 2, paper.heightPoints() / 2);
        place.quadrantRotate(-shown.plus(PrintLayout.turnOf(size)).quarterTurns());
        place.scale(frame.unit() * layout.scaleOf(size), frame.unit() * layout.scaleOf(size));
        place.translate(-box.getCenterX(), -box.getCenterY());

        Drawing drawing = new Drawing(place, box);
        List<Drawing.Placed> parts =
                new ArrayList<>(List.of(new Drawing.Placed(contentOf(page, box), new AffineTransform())));
        for (COSDictionary annotation : Cos.dictionaries(page, COSName.ANNOTS)) {
            if (MarkFlags.isForPaper(annotation) && !hidden.hides(annotation)) {
                MarkLooks.of(annotation, form, shown).ifPresent(parts::add);
            }
        }
        for (Drawing.Placed part : parts) {
            hidden.removeFrom(part.form());
            requireFonts(part.form(), checked);
            drawing.add(part);
        }
        COSDictionary sheet = drawing.asPage();
        sheet.setItem(
                COSName.MEDIA_BOX,
                Cos.arrayOf(new Rectangle2D.Double(0, 0, paper.widthPoints(), paper.heightPoints())));
        sheet.setItem(COSName.GROUP, page.getItem(COSName.GROUP));
        return sheet;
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
