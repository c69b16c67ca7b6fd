package dev.riffle.pdf.edit;

import dev.riffle.model.PageEdits;
import dev.riffle.model.Words;
import dev.riffle.pdf.marks.InvisibleText;
import dev.riffle.pdf.marks.MarkAppearance;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Drawing;
import dev.riffle.pdf.objects.PageFrame;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import org.apache.pdfbox.cos.COSDictionary;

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
            drawing.add(MarkAppearance.of(edits.stamp().get().wordsOn(frame.size()), frame));
        }
        drawing.drawOver(page);
    }
}
