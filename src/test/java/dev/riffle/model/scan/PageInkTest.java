package dev.riffle.model.scan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.GreyPixels;
import dev.riffle.model.geometry.Area;
import dev.riffle.testing.Reader;
import dev.riffle.testing.Sheets;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PageInkTest {
    private static final int DOTS_PER_INCH = (int) (72 * PageInk.CLOSE_PIXELS_PER_POINT);

    @ParameterizedTest
    @EnumSource(Sheets.Writing.class)
    void onlyWhatScanningAddsIsBlank(Sheets.Writing writing) {
        Sheets sheets = new Sheets(writing.name().hashCode(), DOTS_PER_INCH);
        for (int sheet = 0; sheet < 6; sheet++) {
            BufferedImage page = sheets.next(writing, 0);

            assertThat(inkOf(page, 1).contentOfScan().isEmpty())
                    .as("sheet %d", sheet)
                    .isEqualTo(writing.isBlank());
            assertThat(inkOf(page, 4).glance())
                    .as("sheet %d", sheet)
                    .isNotEqualTo(writing.isBlank() ? PageInk.Verdict.WRITTEN : PageInk.Verdict.BLANK);
        }
    }

    @Test
    void theContentLeavesOutHolesAndEdges() {
        Sheets sheets = new Sheets(1, DOTS_PER_INCH);
        for (int sheet = 0; sheet < 4; sheet++) {
            Reader.assertNear(
                    inkOf(sheets.exactly(Sheets.Writing.PHOTOGRAPH, 0), 1)
                            .contentOfScan()
                            .orElseThrow(),
                    new Area(30 / 210.0, 60 / 297.0, 180 / 210.0, 200 / 297.0),
                    0.01,
                    sheet);
        }
    }

    @Test
    void aLetterIsNoHoleAndAStapleOrABrokenFoldIsNoWriting() {
        Consumer<Graphics2D> holes = pen -> Stream.of(108, 188).forEach(y -> pen.fillOval(195, y, 6, 6));
        assertThat(isBlank(holes.andThen(pen -> pen.drawString("JB", 196, 289))))
                .isFalse();
        assertThat(isBlank(pen -> pen.drawString("8", 190, 280))).isFalse();
        assertThat(isBlank(pen -> pen.drawLine(60, 117, 68, 109))).isFalse();

        assertThat(isBlank(holes.andThen(pen -> pen.drawLine(8, 17, 16, 9)))).isTrue();
        assertThat(isBlank(pen -> {
                    pen.fillRect(0, 0, 4, 297);
                    IntStream.range(0, 21).forEach(piece -> pen.drawLine(10 * piece, 99, 10 * piece + 6, 99));
                }))
                .isTrue();
    }

    /** The pen draws in millimetres on a clean sheet. */
    private static boolean isBlank(Consumer<Graphics2D> drawing) {
        BufferedImage page = new BufferedImage(1190, 1684, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = page.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.fillRect(0, 0, 1190, 1684);
        pen.scale(1190 / 210.0, 1190 / 210.0);
        pen.setColor(Color.BLACK);
        pen.setStroke(new BasicStroke(0.5f));
        pen.setFont(new Font("Liberation Sans", Font.BOLD, 6));
        drawing.accept(pen);
        return inkOf(page, 4).glance() == PageInk.Verdict.BLANK
                || inkOf(page, 1).contentOfScan().isEmpty();
    }

    /** Each pixel is the mean of a square of the page's. */
    private static PageInk inkOf(BufferedImage page, int side) {
        GreyPixels greys = GreyPixels.filled(page.getWidth() / side, page.getHeight() / side, 0);
        int[] pixels = ((DataBufferInt) page.getRaster().getDataBuffer()).getData();
        for (int at = 0; at < greys.bytes().length; at++) {
            int corner = side * (at / greys.width() * page.getWidth() + at % greys.width());
            int sum = 0;
            for (int inner = 0; inner < side * side; inner++) {
                sum += pixels[corner + inner / side * page.getWidth() + inner % side] >> 8 & 255;
            }
            greys.bytes()[at] = (byte) (sum / side / side);
        }
        return new PageInk(greys, PageInk.CLOSE_PIXELS_PER_POINT / side);
    }
}
