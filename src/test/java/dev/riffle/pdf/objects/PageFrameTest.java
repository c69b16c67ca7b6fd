package dev.riffle.pdf.objects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Point;
import dev.riffle.testing.Dictionaries;
import java.awt.geom.Point2D;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageFrameTest {
    @ParameterizedTest
    @CsvSource({"0, 10, 80", "90, 10, 20", "180, 110, 20", "270, 110, 80", "-90, 110, 80"})
    void theTopLeftCornerAsShownIsACornerOfTheCropBox(int degrees, double x, double y) throws Exception {
        PageFrame frame =
                new PageFrame(Dictionaries.of("/MediaBox[0 0 200 100]/CropBox[110 80 10 20]/Rotate " + degrees));

        assertThat(frame.toPage(new Point(0, 0))).isEqualTo(new Point2D.Double(x, y));
        assertThat(frame.toShown(x, y)).isEqualTo(new Point(0, 0));
    }

    @ParameterizedTest
    @CsvSource({
        "/MediaBox[0 0 200 100]/CropBox[300 0 400 100], 200, 100",
        "/MediaBox[0 0 200 100]/Rotate 90/UserUnit 2, 200, 400",
        "/MediaBox[0 0 0 0], 612, 792"
    })
    void unusualBoxesGiveTheSizeThatIsShown(String entries, double width, double height) throws Exception {
        assertThat(new PageFrame(Dictionaries.of(entries)).size()).isEqualTo(new PageSize(width, height));
    }
}
