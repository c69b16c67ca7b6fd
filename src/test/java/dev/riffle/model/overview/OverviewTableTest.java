package dev.riffle.model.overview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.compare.Comparison;
import dev.riffle.model.geometry.PageSize;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OverviewTableTest {
    private final Pages pages = new Pages(IntStream.range(0, 6)
            .mapToObj(index -> new Page(new PageId(1, index), PageSize.LETTER, ""))
            .toList());

    /** Every second page, with chapters that start at the first and the third. */
    private final OverviewTable table =
            OverviewTable.of(pages, position -> position % 2 == 1, Comparison.NONE, false, Map.of(0, "One", 2, "Two"));

    @Test
    void aChapterWhoseFirstPageIsLeftOutStartsAtItsNextOne() {
        assertThat(IntStream.range(0, 3).mapToObj(cell -> table.titleAt(cell).orElse("")))
                .containsExactly("One", "Two", "");
        assertThat(table.endOfSection(0)).isEqualTo(1);
        assertThat(table.endOfSection(1)).isEqualTo(3);
    }

    @Test
    void cellsKeepTheNamesAndPositionsOfTheirPages() {
        assertThat(table.cells().get(1).label()).isEqualTo("4");
        assertThat(table.positionOf(1)).hasValue(3);
        assertThat(table.cellNear(2)).isEqualTo(1);
        assertThat(List.of(table.gapBeside(1, false), table.gapBeside(1, true))).containsExactly(3, 4);
    }
}
