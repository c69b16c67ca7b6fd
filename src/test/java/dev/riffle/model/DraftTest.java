package dev.riffle.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.edit.Draft;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.History;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.testing.RandomEdits;
import dev.riffle.testing.Reader;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DraftTest {
    @Property(tries = 300, seed = "5")
    void editsDoWhatAListWouldAndUndoingEverythingGivesTheOriginal(@ForAll long seed) {
        List<Pages> files = IntStream.range(0, 21)
                .mapToObj(file -> pagesOf(file, file == 0 ? 12 : 3))
                .toList();
        RandomEdits edits = new RandomEdits(seed, files);
        History history = History.of(Draft.of(12));
        for (int step = 0; step < 20; step++) {
            history = history.then(edits.next());
            assertThat(RandomEdits.listOf(history.present().pages(files::get))).isEqualTo(edits.expected);
        }
        Draft last = history.present();

        for (int step = 0; step < 20; step++) {
            history = history.undone();
        }
        assertThat(history.present().pages(files::get)).isSameAs(files.get(0));
        for (int step = 0; step < 20; step++) {
            history = history.redone();
        }
        assertThat(history.present()).isEqualTo(last);
    }

    @Test
    void aDraftHoldsWhateverSizesItsPagesTurnOutToHave() {
        Draft draft = new Edit.Turn(Positions.of(0), Rotation.RIGHT).applyTo(Draft.of(1));
        Pages measured = new Pages(List.of(new Page(new PageId(0, 0), new PageSize(10, 20), "")));

        assertThat(draft.pages(file -> measured).get(0))
                .matches(page -> page.id()
                        .equals(draft.pages(file -> pagesOf(0, 1)).get(0).id()))
                .extracting(Page::size)
                .isEqualTo(new PageSize(20, 10));
    }

    @Test
    void anyNumberOfScatteredPositionsCanBeWrittenDownAndReadBack() {
        Positions scattered = Positions.of(IntStream.range(0, 300_000)
                .filter(at -> at % 5 != 1 && at % 5 != 3)
                .toArray());

        assertThat(scattered.toString()).startsWith("1,3,5-6,8,");
        assertThat(Positions.parse(scattered.toString())).isEqualTo(scattered);
    }

    private static Pages pagesOf(long version, int count) {
        return new Pages(IntStream.range(0, count)
                .mapToObj(index -> new Page(new PageId(version, index), PageSize.LETTER, ""))
                .toList());
    }

    @ParameterizedTest
    @CsvSource({"1-6,true,0 5 1 4 2 3", "1-6,false,0 3 1 4 2 5", "1-5,true,0 4 1 3 2 5", "2-6,false,0 1 4 2 5 3"})
    void eachBackGoesBehindItsFront(String pages, boolean lastBackFirst, String order) {
        assertThat(orderAfter(new Edit.Interleave(Positions.parse(pages), lastBackFirst)))
                .isEqualTo(order);
    }

    @Test
    void reversedPagesSwapPlacesAndLeaveTheOthers() {
        assertThat(orderAfter(new Edit.Reverse(Positions.parse("1,3,4")))).isEqualTo("3 1 2 0 4 5");
    }

    private static String orderAfter(Edit edit) {
        return edit.applyTo(Draft.of(6)).plan().singles().stream()
                .map(page -> Integer.toString(page.from()))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @EnumSource(Rotation.class)
    void aPlaceOnACroppedPageIsShownWhereItsPixelsAre(Rotation turn) {
        Page page = new Page(new PageId(1, 0), new PageSize(400, 800), "")
                .cropped(new Area(0.25, 0.5, 0.75, 0.75))
                .turned(turn);
        Raster raster = Raster.of(page, 1);
        Area word = new Area(0.25, 0.5, 0.5, 0.625);

        assertThat(page.size()).isEqualTo(new PageSize(200, 200));
        assertThat(raster.toShown(word)).isEqualTo(new Area(0, 0, 0.5, 0.5).turned(turn));
        assertThat(raster.toPage(raster.toShown(word))).isEqualTo(word);
        assertThat(raster.uncropped().bounds().area()).isEqualTo(400 * 800);
    }

    @Test
    void aMarkOnAnIndexStaysWithItsLine() {
        IndexSheet.Line claim = new IndexSheet.Line(0, "Claim", "2", new PageKey(0, 0));
        IndexSheet.Line late = new IndexSheet.Line(0, "Late", "2", new PageKey(0, 1));
        List<IndexSheet> before = IndexSheet.of(1, List.of(claim), PageSize.LETTER);
        List<IndexSheet> after = IndexSheet.of(
                1,
                Stream.concat(Collections.nCopies(40, late).stream(), Stream.of(claim))
                        .toList(),
                PageSize.LETTER);
        Mark mark = Mark.create(
                MarkKinds.REDACTION, Figure.filling(before.get(0).areas().get(0), 1, Rotation.NONE), 0, Comment.NONE);

        Draft draft = new Edit.All(List.of(
                        new Edit.Insert(1, IndexSheet.MOST_SHEETS, "", "", 0),
                        new Edit.SetIndex(1, before),
                        new Edit.Annotate(Map.of(new PageKey(1, 0), PageEdits.putting(List.of(mark)))),
                        new Edit.SetIndex(1, after)))
                .applyTo(Draft.of(2));

        assertThat(draft.plan().singles()).hasSize(4);
        assertThat(draft.editsOf(new PageKey(1, 0)).marks()).isEmpty();
        List<Area> areas = after.get(1).areas();
        Reader.assertNear(
                draft.editsOf(new PageKey(1, 1)).marks().get(0).figure().box(),
                areas.get(areas.size() - 1),
                1e-9,
                "the mark");
    }
}
