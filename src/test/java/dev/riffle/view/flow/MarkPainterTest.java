package dev.riffle.view.flow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.riffle.model.Look;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.mark.Mark;
import dev.riffle.pdf.edit.MarkReader;
import dev.riffle.pdf.marks.MarkAppearance;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Drawing;
import dev.riffle.testing.Fx;
import dev.riffle.testing.RawPdf;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeoutException;
import java.util.function.IntBinaryOperator;
import javafx.scene.Group;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.PixelReader;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Transform;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.testfx.api.FxToolkit;

/** The window's painter against the PDF's, whose appearance PDFBox draws. */
class MarkPainterTest {
    private static final PageSize PAGE = new PageSize(200, 100);
    private static final String QUAD = "/QuadPoints[20 80 180 80 20 20 180 20]";
    private static final int SQUARE = 5;

    @TempDir
    Path folder;

    @BeforeAll
    static void startJavaFx() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Squiggly" + QUAD,
                "Underline" + QUAD,
                "StrikeOut/CA 0.3" + QUAD,
                "Highlight/CA 0.5" + QUAD,
                "Redact" + QUAD,
                "Square/IC[0 0 1]/BS<</W 4>>",
                "Square/BS<</W 4/S/D/D[15 10]>>",
                "Square/RD[8 8 8 8]/BE<</S/C/I 1>>/BS<</W 2>>",
                "Circle/IC[0.5]/CA 0.4/BS<</W 6>>",
                "Line/L[40 30 160 70]/LE[/Diamond/ClosedArrow]/IC[0 1 0]/BS<</W 3>>",
                "Ink/InkList[[20 20 100 80 180 20]]/BS<</W 5>>",
                "Text",
                "Stamp/Name/Approved",
                "Stamp/Name/NotForPublicRelease/Rotate 180",
                "FreeText/DA(0 0 1 rg/Helv 20 Tf)/Contents(Two words)/Q 2/BS<</W 2>>"
            })
    void bothPaintersDrawTheSame(String entries) throws Exception {
        Path file = RawPdf.withPages(
                        "", "/MediaBox[0 0 200 100]/Annots[<</Rect[10 10 190 90]/C[1 0 0]/Subtype/" + entries + ">>]")
                .save(folder.resolve("mark.pdf"));
        try (PDDocument document = Loader.loadPDF(file.toFile())) {
            PDPage page = document.getPage(0);
            Mark mark = new MarkReader(page.getCOSObject()).all().get(0);
            COSDictionary annotation =
                    Cos.dictionaries(page.getCOSObject(), COSName.ANNOTS).get(0);
            Drawing drawing = new Drawing(new COSDictionary());
            drawing.add(MarkAppearance.embedded(annotation, new COSDictionary(), true)
                    .orElseThrow()
                    .placed());
            drawing.drawOver(page.getCOSObject());
            page.getCOSObject().removeItem(COSName.ANNOTS);
            BufferedImage inFile = new PDFRenderer(document).renderImage(0, 4);

            PixelReader onScreen = Fx.get(() -> {
                Group all =
                        new Group(new Rectangle(200, 100, Color.WHITE), new MarkPainter(PAGE, Look.NORMAL).of(mark));
                SnapshotParameters large = new SnapshotParameters();
                large.setTransform(Transform.scale(4, 4));
                large.setViewport(new javafx.geometry.Rectangle2D(0, 0, 800, 400));
                return all.snapshot(large, null).getPixelReader();
            });

            double[] expected = greensOf(inFile::getRGB);
            assertThat(Arrays.stream(expected).min().orElseThrow()).isLessThan(240);
            assertThat(greensOf(onScreen::getArgb)).containsExactly(expected, within(24.0));
        }
    }

    /** The average in each square of so many points. */
    private static double[] greensOf(IntBinaryOperator pixels) {
        int side = 4 * SQUARE;
        double[] greens = new double[800 / side * (400 / side)];
        for (int at = 0; at < 800 * 400; at++) {
            greens[at / 800 / side * (800 / side) + at % 800 / side] +=
                    (pixels.applyAsInt(at % 800, at / 800) >> 8 & 255) / (double) (side * side);
        }
        return greens;
    }
}
