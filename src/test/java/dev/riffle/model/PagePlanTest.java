package dev.riffle.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.edit.PagePlan;
import dev.riffle.model.edit.PlanHistory;
import dev.riffle.testing.RandomEdits;
import java.util.Iterator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PagePlanTest {
    @Property(tries = 300, seed = "5")
    void aPlanDoesWhatAListWouldAndUndoingEverythingGivesTheOriginal(@ForAll long seed) {
        RandomEdits edits = new RandomEdits(seed, pagesOf(1, 12));
        Iterator<Pages> others =
                LongStream.range(2, 99).mapToObj(version -> pagesOf(version, 3)).iterator();
        PlanHistory history = PlanHistory.of(PagePlan.of(edits.original));
        PagePlan original = history.present();
        for (int step = 0; step < 20; step++) {
            history = history.then(edits.next(history.present(), others));
            assertThat(RandomEdits.listOf(history.present().pages())).isEqualTo(edits.expected);
        }
        PagePlan last = history.present();

        for (int step = 0; step < 20; step++) {
            history = history.undone();
        }
        assertThat(history.present()).isEqualTo(original);
        for (int step = 0; step < 20; step++) {
            history = history.redone();
        }
        assertThat(history.present()).isEqualTo(last);
    }

    private static Pages pagesOf(long version, int count) {
        return new Pages(IntStream.range(0, count)
                .mapToObj(index -> new Page(new PageId(version, index), PageSize.LETTER, ""))
                .toList());
    }
}
