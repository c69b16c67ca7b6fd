package dev.riffle.pdf.edit;

import dev.riffle.model.PageEdits;
import dev.riffle.model.PageStamp;
import dev.riffle.model.Words;
import dev.riffle.pdf.marks.InvisibleText;
import dev.riffle.pdf.marks.MarkAppearance;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Drawing;
import dev.riffle.pdf.objects.PageFrame;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.util.Locale;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Draws recognised words and a stamp over a page's content, all of which stays as it is. */
final class ContentWriter {
    private ContentWriter() {}

    static void add(PageEdits edits, COSDictionary page) throws IOException {
        PageFrame frame = new PageFrame(page);
        if (edits.words().filter(Words::replacesLayer).isPresent()) {
            InvisibleLayer.removeFrom(page, Cos.resourcesOf(page));
        }
        Drawing drawing = new Drawing(Cos.resourcesOf(page));
        if (edits.words().filter(words -> !words.isEmpty()).isPresent()) {
            drawing.add(new Drawing.Placed(InvisibleText.formOf(edits.words().get(), frame), new AffineTransform()));
        }
        if (edits.stamp().isPresent()) {
            drawing.add(lookOf(edits.stamp().get(), frame));
        }
        drawing.drawOver(page);
    }

    /** A stamp's text is laid out like that of a text box. */
    private static Drawing.Placed lookOf(PageStamp stamp, PageFrame frame) throws IOException {
        COSDictionary box = new COSDictionary();
        box.setName(COSName.SUBTYPE, "FreeText");
        box.setItem(
                COSName.RECT,
                Cos.arrayOf(frame.toPage(stamp.figureOn(frame.size()).box())));
        box.setString(COSName.CONTENTS, stamp.text());
        box.setString(COSName.DA, String.format(Locale.ROOT, "/Helv %.2f Tf 0 g", stamp.size() / frame.unit()));
        box.setInt(COSName.Q, stamp.place().alignment());
        box.setInt(COSName.ROTATE, 90 * frame.rotation().plus(stamp.turn()).quarterTurns());
        Cos.ensure(box, COSName.BS).setInt(COSName.W, 0);
        return MarkAppearance.embedded(box, new COSDictionary(), false)
                .orElseThrow()
                .placed();
    }
}
