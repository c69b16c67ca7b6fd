package dev.riffle.model.mark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Rotation;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MarkKindsTest {
    private static final PageSize PAGE = new PageSize(200, 100);
    private static final Area BOX = new Area(0.1, 0.2, 0.9, 0.8);

    @Test
    void everyNameThatAJournalHasEverHeldIsStillAKind() {
        assertThat(MarkKinds.all())
                .extracting(MarkKind::name)
                .doesNotHaveDuplicates()
                .contains(
                        "highlight underline strike_out squiggly redaction note text_box ink rectangle ellipse arrow line shape signature other cloud stamp_ stamp_approved stamp_draft stamp_picture"
                                .split(" ", -1));
    }

    @Test
    void anOutlineIsHitOnItsLineAndNotInside() {
        for (MarkKind kind : MarkKinds.all()) {
            if (kind.form() == MarkKind.Form.OUTLINE) {
                Mark mark = Mark.create(kind, Figure.filling(BOX, 2, Rotation.NONE), 0, Comment.NONE);
                assertThat(Stream.of(0.2, 0.5, 0.02).map(y -> new Ruler(PAGE).hits(mark, new Point(0.5, y), 4)))
                        .as(kind.name())
                        .containsExactly(true, false, false);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Rotation.class)
    void aClickAtTheEdgePutsAWholeUprightMarkOnThePage(Rotation turn) {
        for (String name : List.of("NOTE", "TEXT_BOX", "STAMP_APPROVED", "STAMP_DRAFT")) {
            Tool tool = Tool.named(name);
            Mark blank = Mark.create(tool.kind(), Figure.filling(Area.WHOLE, 11, Rotation.NONE), 0, Comment.NONE);

            Figure placed = tool.placing()
                    .place(blank, new Tool.Click(new Ruler(PageSize.LETTER), turn, new Point(1, 1)))
                    .figure();

            assertThat(new Area(-1e-6, -1e-6, 1 + 1e-6, 1 + 1e-6).contains(placed.box()))
                    .as(name)
                    .isTrue();
            assertThat(placed.turn()).isEqualTo(turn);
        }
    }

    @Test
    void aStampIsReducedToFitASmallPage() {
        Tool tool = Tool.named("STAMP_APPROVED");
        Mark blank = Mark.create(tool.kind(), Figure.filling(Area.WHOLE, 0, Rotation.NONE), 0, Comment.NONE);

        Area box = tool.placing()
                .place(blank, new Tool.Click(new Ruler(new PageSize(72, 72)), Rotation.NONE, new Point(0.5, 0.5)))
                .figure()
                .box();

        assertThat(box).isEqualTo(new Area(0, 0.375, 1, 0.625));
    }

    @Test
    void dashesThatNoReaderCouldDrawAreASolidLine() {
        assertThat(Stream.of(List.of(0.0, 0.0), List.of(-1.0, 3.0), List.of(1e-9))
                        .map(dashes -> new Style(1, OptionalInt.empty(), dashes, List.of(), 0, 0, "", Optional.empty())
                                .dashes()))
                .allMatch(List::isEmpty);
    }
}
