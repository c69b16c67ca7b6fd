package dev.riffle.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.compare.PageChanges;
import dev.riffle.model.compare.PageDiff;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.text.PageText;
import java.util.List;
import org.junit.jupiter.api.Test;

class PageDiffTest {
    private static final int COLUMNS = 40;
    private static final int CELL = 10;

    @Test
    void onlyTheWordsThatDifferAreMarked() {
        PageChanges found = new PageDiff(
                        page("the fee is 1200 a year", "and no more"),
                        page("the whole fee is 1300 a year", "and no more"))
                .changes(List.of(), List.of());

        assertThat(found.before().words()).map(PageDiffTest::column).containsExactly(11);
        assertThat(found.after().words()).map(PageDiffTest::column).containsExactly(4, 17);
        assertThat(found.after().drawing()).isEmpty();
        assertThat(found.changes()).hasSize(2);
    }

    @Test
    void textThatFlowedInFromThePageBeforeIsNoChange() {
        PageDiff diff = new PageDiff(
                page("second line is here", "third one goes on"), page("came from before", "second line is here"));

        assertThat(diff.needsNeighbours()).isTrue();
        assertThat(diff.changes(List.of("it came from before", "end"), List.of("it", "third one goes on end"))
                        .changes())
                .isEmpty();
        assertThat(diff.changes(List.of(), List.of()).changes()).hasSize(2);
    }

    @Test
    void aWordThatOnlyOneVersionBreaksAcrossPagesIsNoChange() {
        PageDiff diff = new PageDiff(
                page("this line stays here", "that was to be ef\u00023"),
                page("this line stays here", " ".repeat(18) + "3"));

        assertThat(diff.changes(List.of("fected at once"), List.of("that was to be effected at once"))
                        .changes())
                .isEmpty();
    }

    @Test
    void aLineThatMovedBesideAChangedLabelIsAChangeOfItsOwn() {
        PageDiff.Version before = page("wall 3000");
        PageDiff.Version after = page("wall 3200");
        before.picture().argb()[300 * COLUMNS * CELL + 100] = 1;
        after.picture().argb()[300 * COLUMNS * CELL + 108] = 1;

        assertThat(new PageDiff(before, after).changes(List.of(), List.of()).changes())
                .map(change -> column(change.after()))
                .containsExactly(5, 10);
    }

    private static int column(Area area) {
        return (int) Math.round(area.left() * COLUMNS);
    }

    /** Each character has a square of its own, and a pixel in it that tells it from the others. */
    private static PageDiff.Version page(String... lines) {
        String chars = String.join("\n", lines);
        float[] boxes = new float[Quad.NUMBERS * chars.length()];
        int[] pixels = new int[COLUMNS * CELL * COLUMNS * CELL];
        for (int row = 0, at = 0; row < lines.length; row++, at++) {
            for (int column = 0; column < lines[row].length(); column++, at++) {
                new Quad(column, 2 * row, 1, 0, 0, 1)
                        .scaled(1.0 / COLUMNS, 1.0 / COLUMNS)
                        .putInto(boxes, at);
                pixels[(2 * row * CELL + 5) * COLUMNS * CELL + column * CELL + 5] = chars.charAt(at) - ' ';
            }
        }
        return new PageDiff.Version(
                new Pixels(COLUMNS * CELL, COLUMNS * CELL, pixels), Rotation.NONE, new PageText(chars, boxes));
    }
}
