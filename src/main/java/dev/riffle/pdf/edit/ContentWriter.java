package dev.riffle.pdf.edit;

import dev.riffle.model.ContentEdits;
import dev.riffle.model.Words;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.mark.MarkInPoints;
import dev.riffle.model.mark.MarkPart;
import dev.riffle.pdf.marks.InvisibleText;
import dev.riffle.pdf.marks.MarkAppearance;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Drawing;
import dev.riffle.pdf.objects.NumberingNotes;
import dev.riffle.pdf.objects.PageFrame;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;

/** Straightens a page's content, and draws recognised words, an index and a stamp over it. Its streams and pictures stay as they are. */
final class ContentWriter {
    private ContentWriter() {}

    static void apply(ContentEdits edits, COSDictionary page) throws IOException {
        PageFrame frame = new PageFrame(page);
        if (edits.words().filter(Words::replacesLayer).isPresent()) {
            InvisibleLayer.removeFrom(page, Cos.resourcesOf(page));
        }
        if (edits.losesStamps()) {
            NumberingNotes.removeStamps(page);
        }
        // A page's own y goes upwards.
        AffineTransform tilt = AffineTransform.getRotateInstance(
                Math.toRadians(-edits.tilt()),
                frame.box().getCenterX(),
                frame.box().getCenterY());
        Drawing drawing = new Drawing(Cos.resourcesOf(page));
        if (edits.words().filter(words -> !words.isEmpty()).isPresent()) {
            drawing.add(new Drawing.Placed(InvisibleText.formOf(edits.words().get(), frame), tilt));
        }
        if (edits.index().isPresent()) {
            drawing.add(MarkAppearance.of(
                    edits.index().get().parts(), MarkInPoints.boxOf(Area.WHOLE, frame.size()), frame));
            edits.index()
                    .filter(sheet -> sheet.levels() > 0)
                    .ifPresent(sheet -> page.setInt(NumberingNotes.OF_INDEX, sheet.levels()));
        }
        if (edits.stamp().isPresent()) {
            MarkPart.Text words = edits.stamp().get().wordsOn(frame.size());
            drawing.add(NumberingNotes.noted(
                    MarkAppearance.of(List.of(words), words.box(), frame),
                    edits.stamp().get()));
        }
        if (!edits.equals(ContentEdits.LOSING_STAMPS)) {
            drawing.drawOver(page, tilt);
        }
    }
}
