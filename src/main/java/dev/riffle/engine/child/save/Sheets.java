package dev.riffle.engine.child.save;

import dev.riffle.engine.child.objects.Cos;
import dev.riffle.engine.child.objects.FileObjects;
import dev.riffle.engine.child.objects.Layers;
import dev.riffle.engine.wire.Assemble;
import dev.riffle.engine.wire.Print;
import dev.riffle.model.LayerChoice;
import dev.riffle.model.PageSize;
import dev.riffle.model.PrintLayout;
import dev.riffle.model.Rotation;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** Turns an assembly into a print job, which has sheets of paper and the state of its layers, and nothing else. */
final class Sheets {
    private static final Rectangle2D LETTER = new Rectangle2D.Double(0, 0, 612, 792);

    private Sheets() {}

    static void replacePages(Assembly assembly, Print request) throws IOException {
        List<COSDictionary> sheets = new ArrayList<>();
        for (int position = 0; position < assembly.pages().size(); position++) {
            Assemble.Slot slot = request.pages().slots().get(position);
            COSDictionary form = Cos.dictionary(assembly.files().get(slot.input()).catalog, COSName.ACRO_FORM);
            sheets.add(sheetOf(assembly.pages().get(position), slot.turn(), form, request.layout()));
        }
        COSDictionary layers = layersOf(assembly.files(), request.layers());
        COSDictionary catalog = assembly.catalog();
        catalog.clear();
        catalog.setItem(COSName.TYPE, COSName.CATALOG);
        catalog.setItem(COSName.PAGES, PageList.treeOf(sheets));
        catalog.setItem(COSName.OCPROPERTIES, layers.containsKey(COSName.OCGS) ? layers : null);
        List.of(COSName.ENCRYPT, COSName.INFO, COSName.ID)
                .forEach(assembly.base().document.getDocument().getTrailer()::removeItem);
    }

    private static COSDictionary sheetOf(COSDictionary page, Rotation turn, COSDictionary form, PrintLayout layout)
            throws IOException {
        Rectangle2D media = Drawing.boxOf(page, COSName.MEDIA_BOX).orElse(LETTER);
        Rectangle2D box = Drawing.boxOf(page, COSName.CROP_BOX)
                .map(media::createIntersection)
                .filter(both -> !both.isEmpty())
                .orElse(media);
        Rotation shown = Rotation.of(page.getInt(COSName.ROTATE, 0) / 90).plus(turn);
        double unit = FileObjects.unitOf(page);
        PageSize size = shown.turn(new PageSize(box.getWidth(), box.getHeight()).scaled(unit));
        PageSize paper = layout.paper();
        AffineTransform place = AffineTransform.getTranslateInstance(paper.widthPoints() / 2, paper.heightPoints() / 2);
        place.quadrantRotate(-shown.plus(PrintLayout.turnOf(size)).quarterTurns());
        place.scale(unit * layout.scaleOf(size), unit * layout.scaleOf(size));
        place.translate(-box.getCenterX(), -box.getCenterY());

        Drawing drawing = new Drawing(place, box);
        drawing.add(contentOf(page, box), new AffineTransform());
        for (COSDictionary annotation : Cos.dictionaries(page, COSName.ANNOTS)) {
            PrintedMarks.add(annotation, form, drawing);
        }
        COSDictionary sheet = drawing.asPage();
        sheet.setItem(
                COSName.MEDIA_BOX,
                Drawing.arrayOf(new Rectangle2D.Double(0, 0, paper.widthPoints(), paper.heightPoints())));
        sheet.setItem(COSName.GROUP, page.getItem(COSName.GROUP));
        return sheet;
    }

    /** As a form, since patterns are fixed to their page, and would not move with a mere change of coordinates. */
    private static COSStream contentOf(COSDictionary page, Rectangle2D box) throws IOException {
        COSStream content = Drawing.form(box, Cos.dictionary(page, COSName.RESOURCES));
        try (OutputStream out = content.createOutputStream(COSName.FLATE_DECODE)) {
            for (COSBase part : Cos.items(page, COSName.CONTENTS)) {
                if (part instanceof COSStream stream) {
                    out.write(Cos.readable(stream));
                    out.write('\n');
                }
            }
        }
        return content;
    }

    private static COSDictionary layersOf(List<InputFile> files, List<LayerChoice> choices) {
        COSDictionary all = new COSDictionary();
        for (int input = 0; input < files.size(); input++) {
            COSDictionary catalog = files.get(input).catalog;
            List<COSDictionary> off = new Layers(catalog).offOnPaper(choices.get(input));
            List<COSDictionary> groups = Cos.dictionaries(Cos.dictionary(catalog, COSName.OCPROPERTIES), COSName.OCGS);
            // Printers disagree on what a layer's own word on its use means.
            groups.forEach(group -> group.removeItem(COSName.USAGE));
            Cos.append(all, COSName.OCGS, groups);
            Cos.append(Cos.ensure(all, COSName.D), COSName.OFF, off);
        }
        return all;
    }
}
