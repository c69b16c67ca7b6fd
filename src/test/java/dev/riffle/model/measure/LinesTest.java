package dev.riffle.model.measure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Quad;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class LinesTest {
    private static final PageSize PAGE = new PageSize(1000, 500);

    /** A level line, a plumb one across it, and another plumb one to its right. */
    private final Lines lines =
            new Lines(new float[] {0.1f, 0.5f, 0.9f, 0.5f, 0.3f, 0.1f, 0.3f, 0.9f, 0.6f, 0.1f, 0.6f, 0.4f});

    @Test
    void anEndOrACrossingWinsOverANearerLine() {
        assertThat(snap(304, 250, Optional.empty())).contains(at(300, 250));
        assertThat(snap(104, 251, Optional.empty())).contains(at(100, 250));
    }

    @Test
    void aLineIsMetAtARightAngleWhereThatIsNear() {
        assertThat(snap(603, 104, Optional.of(at(300, 100)))).contains(at(600, 100));
        assertThat(snap(603, 120, Optional.of(at(300, 100)))).contains(at(600, 120));
    }

    @Test
    void linesThatWouldCrossOnlyIfTheyWereLongerDoNot() {
        assertThat(snap(602, 248, Optional.empty())).contains(at(602, 250));
        assertThat(snap(450, 400, Optional.empty())).isEmpty();
    }

    private Optional<Point> snap(double x, double y, Optional<Point> from) {
        return lines.snap(Quad.of(Area.WHOLE), PAGE, at(x, y), 8, from).map(Lines.Snap::point);
    }

    private static Point at(double x, double y) {
        return new Point(x / 1000, y / 500);
    }
}
