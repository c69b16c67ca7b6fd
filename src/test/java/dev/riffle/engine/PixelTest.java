package dev.riffle.engine;

import static dev.riffle.testing.TestPdf.BLACK;
import static dev.riffle.testing.TestPdf.BLUE;
import static dev.riffle.testing.TestPdf.GREEN;
import static dev.riffle.testing.TestPdf.RED;
import static dev.riffle.testing.TestPdf.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.Pixels;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.Tile;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.layout.Zoom;
import dev.riffle.testing.TestPdf;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationSquare;
import org.apache.pdfbox.pdmodel.interactive.form.PDAcroForm;
import org.apache.pdfbox.pdmodel.interactive.form.PDTextField;
import org.junit.jupiter.api.Test;

class PixelTest extends EngineFixture {
    @Test
    void coloursAreInTheirChannels() throws Exception {
        open(new TestPdf().quarters(200, 100));

        assertThat(corners(render(0))).containsExactly(RED, GREEN, BLUE, BLACK);
    }

    @Test
    void paperIsOpaqueWhite() throws Exception {
        open(new TestPdf().text());

        assertThat(render(0).argb()).containsOnly(WHITE);
    }

    @Test
    void aRotatedPageIsTurnedClockwise() throws Exception {
        open(new TestPdf().quarters(200, 100).withLast(page -> page.setRotation(90)));

        assertThat(pages.get(0).size()).isEqualTo(new PageSize(100, 200));
        assertThat(corners(render(0))).containsExactly(BLUE, RED, BLACK, GREEN);
    }

    @Test
    void onlyTheCropBoxIsShown() throws Exception {
        open(new TestPdf().quarters(200, 100).withLast(page -> page.setCropBox(new PDRectangle(110, 10, 60, 80))));

        assertThat(pages.get(0).size()).isEqualTo(new PageSize(60, 80));
        assertThat(corners(render(0))).containsExactly(GREEN, GREEN, BLACK, BLACK);
    }

    @Test
    void piecesDrawnApartAtHighZoomMeetWithoutASeam() throws Exception {
        open(new TestPdf()
                .page(new PDRectangle(595, 842), "BT /F 12 Tf 72 760 Td (Wg@) Tj ET .3 w 60 750 m 120 775 l S"));
        Raster raster = Raster.of(pages.get(0), 64 * Zoom.LAYOUT_PIXELS_PER_POINT);
        Rect area = new Rect(6144, 6144, 1536, 1024);
        Pixels atOnce = render(raster, area);
        assertThat(atOnce.argb()).contains(WHITE, BLACK);

        int worst = 0;
        for (Tile tile : raster.tilesIn(area)) {
            Pixels drawn = render(raster, tile.area());
            for (int y = 0; y < drawn.height(); y++) {
                for (int x = 0; x < drawn.width(); x++) {
                    int expected = atOnce.at(
                            tile.area().x() - area.x() + x, tile.area().y() - area.y() + y);
                    worst = Math.max(worst, Math.abs((drawn.at(x, y) & 255) - (expected & 255)));
                }
            }
        }
        // Edges are smoothed in 256ths of a pixel, from coordinates that are rounded anew for each piece.
        assertThat(worst).isLessThanOrEqualTo(4);
    }

    @Test
    void aPieceOfAJpeg2000ImageIsSharpAtActualSize() throws Exception {
        open(new TestPdf().jpeg2000Checkers());
        render(Raster.of(pages.get(0), 0.1), new Rect(0, 0, 102, 102));

        Pixels drawn = render(Raster.of(pages.get(0), 1), new Rect(512, 256, 256, 256));

        assertThat(drawn.argb()).containsOnly(BLACK, WHITE);
        assertThat(List.of(drawn.at(0, 0), drawn.at(1, 0), drawn.at(0, 1))).containsExactly(BLACK, WHITE, WHITE);
    }

    @Test
    void annotationsAreDrawn() throws Exception {
        PDAnnotationSquare square = new PDAnnotationSquare();
        square.setRectangle(new PDRectangle(100, 642, 100, 100));
        square.getCOSObject().setItem(COSName.IC, COSArray.ofCOSIntegers(List.of(0, 0, 1)));
        open(new TestPdf().text().withLast(page -> page.setAnnotations(List.of(square))));

        assertThat(render(0).at(150, 150)).isEqualTo(BLUE);
    }

    @Test
    void formValuesAreDrawn() throws Exception {
        open(new TestPdf().text().with(document -> {
            PDAcroForm form = new PDAcroForm(document);
            document.getDocumentCatalog().setAcroForm(form);
            PDTextField field = new PDTextField(form);
            field.setPartialName("name");
            field.getCOSObject().setString(COSName.DA, "/Helv 80 Tf 1 0 0 rg");
            field.getCOSObject().setString(COSName.V, "HHH");
            field.getWidgets().get(0).setRectangle(new PDRectangle(100, 642, 300, 100));
            document.getPage(0).setAnnotations(List.of(field.getWidgets().get(0)));
            form.setFields(List.of(field));
        }));

        assertThat(render(0).argb()).contains(RED);
    }

    private static List<Integer> corners(Pixels page) {
        int right = page.width() - 3;
        int bottom = page.height() - 3;
        return List.of(page.at(2, 2), page.at(right, 2), page.at(2, bottom), page.at(right, bottom));
    }
}
