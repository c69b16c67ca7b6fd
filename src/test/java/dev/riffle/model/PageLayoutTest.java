package dev.riffle.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.layout.Anchor;
import dev.riffle.model.layout.Box;
import dev.riffle.model.layout.Layouts;
import dev.riffle.model.layout.PageLayout;
import dev.riffle.model.layout.Spread;
import dev.riffle.model.layout.Zoom;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PageLayoutTest {
    private static final PageLayout.Spacing SPACING = new PageLayout.Spacing(20, 10, 0);
    private static final Pages MIXED = pages(new PageSize(100, 200), new PageSize(300, 50), new PageSize(100, 100));

    @Test
    void pagesOfMixedSizesAreCentredOneGapApart() {
        PageLayout layout = column(MIXED, 2);

        assertThat(List.of(layout.box(0), layout.box(1), layout.box(2)))
                .containsExactly(new Box(220, 20, 200, 400), new Box(20, 430, 600, 100), new Box(220, 540, 200, 200));
        assertThat(layout.height()).isEqualTo(760);
    }

    @Test
    void aViewHoldsOnlyThePagesThatItTouches() {
        PageLayout layout = column(MIXED, 2);

        assertThat(layout.positionsIn(new Box(0, 420, 640, 120))).containsExactly(1);
        assertThat(layout.positionsIn(new Box(0, 419, 640, 122))).containsExactly(0, 1, 2);
    }

    @Test
    void offsetsStayExactBeyondTheRangeOfAnInt() {
        Pages many = pages(Collections.nCopies(30_000, new PageSize(600, 800)).toArray(PageSize[]::new));
        PageLayout layout = column(many, 200);

        assertThat(layout.box(29_999).y()).isEqualTo(20 + 29_999 * 160_010L);
        assertThat(layout.positionAt(0, layout.box(29_998).bottom() - 1)).isEqualTo(29_998);
    }

    @Test
    void anAnchorNamesTheSameSpotAtAnotherZoom() {
        Anchor anchor = Anchor.at(column(MIXED, 2), 170, 455);
        PageLayout larger = column(MIXED, 4);

        assertThat(anchor.x(larger)).isEqualTo(20 + 300);
        assertThat(anchor.y(larger)).isEqualTo(830 + 50);
    }

    @Test
    void tilesCoverARasterOnceAndExactly() {
        Raster raster = new Raster(new PageId(1, 0), 1300, 700, Rotation.NONE, Look.NORMAL);

        assertThat(raster.tilesIn(new Rect(-5, -5, 5000, 5000)).stream()
                        .mapToLong(tile -> tile.area().area())
                        .sum())
                .isEqualTo(1300 * 700);
        assertThat(raster.tilesIn(new Rect(1300, 0, 10, 10))).isEmpty();
    }

    @Test
    void zoomStepsEndAtTheLimits() {
        assertThat(new Zoom.Fixed(1.18).larger().factor()).isEqualTo(1.25);
        assertThat(new Zoom.Fixed(1.26).smaller().factor()).isEqualTo(1);
        assertThat(new Zoom.Fixed(1000).larger().factor()).isEqualTo(64);
        assertThat(new Zoom.Fixed(0).smaller().factor()).isEqualTo(0.1);
    }

    @Test
    void aCoverLiesAloneOnTheRightAndPairsMeetAtTheMiddle() {
        PageLayout layout = Layouts.spreads(
                MIXED, Layouts.rasters(MIXED, size -> 1, Look.NORMAL), SPACING, Spread.TWO_WITH_COVER, false, 0);
        long middle = layout.width() / 2;

        assertThat(List.of(
                        layout.box(0).x(), layout.box(1).right(), layout.box(2).x()))
                .containsExactly(middle + 2, middle - 2, middle + 2);
        assertThat(List.of(layout.rowsFrom(0, 1), layout.rowsFrom(2, 0), layout.rowsFrom(2, -1), layout.rowsFrom(2, 5)))
                .containsExactly(1, 1, 0, 1);
    }

    private static PageLayout column(Pages pages, double scale) {
        return Layouts.column(pages, Layouts.rasters(pages, size -> scale, Look.NORMAL), SPACING);
    }

    private static Pages pages(PageSize... sizes) {
        return new Pages(IntStream.range(0, sizes.length)
                .mapToObj(index -> new Page(new PageId(1, index), sizes[index], ""))
                .toList());
    }

    @Test
    void aSectionSharesARowOnlyIfAllOfItFits() {
        Pages pages = new Pages(IntStream.range(0, 11)
                .mapToObj(at -> new Page(new PageId(1, at), PageSize.LETTER, ""))
                .toList());

        PageLayout layout = Layouts.grid(
                pages,
                Layouts.rasters(pages, size -> 0.1, Look.NORMAL),
                new PageLayout.Spacing(0, 0, 0),
                new Layouts.Grid(400, 100, 100, 20),
                Set.of(0, 1, 3, 9)::contains);

        assertThat(IntStream.range(0, 11).map(at -> layout.rowsFrom(at, 0)))
                .containsExactly(0, 0, 0, 3, 3, 3, 3, 7, 7, 7, 7);
        assertThat(layout.height()).isEqualTo(3 * 120);
    }
}
