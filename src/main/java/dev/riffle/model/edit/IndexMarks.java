package dev.riffle.model.edit;

import dev.riffle.model.IndexSheet;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageKey;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.mark.Mark;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Keeps each mark on an index with the line that it lies on. A mark for redaction would otherwise come to cover another line. */
final class IndexMarks {
    private IndexMarks() {}

    /** The draft still has the earlier sheets. A mark whose line has gone goes with it. */
    static Draft movedTo(List<IndexSheet> sheets, int file, Draft draft) {
        Map<PageKey, PageEdits> changes = new HashMap<>();
        for (int index : draft.plan().pagesOf(file).stream().toArray()) {
            PageKey page = new PageKey(file, index);
            draft.editsOf(page).content().index().ifPresent(old -> {
                List<Area> areas = old.areas();
                for (Mark mark : draft.editsOf(page).marks()) {
                    Area box = mark.figure().box();
                    IntStream.range(0, areas.size())
                            .filter(at -> areas.get(at).contains(box.middleX(), box.middleY()))
                            .findFirst()
                            .ifPresent(at -> {
                                changes.merge(
                                        page, new PageEdits(List.of(), List.of(mark.id()), List.of()), PageEdits::then);
                                put(mark, old.lines().get(at), areas.get(at), sheets, file, changes);
                            });
                }
            });
        }
        return draft.with(changes);
    }

    /** Onto the line of the same title and page or, if that has been renamed, onto the first that leads to the page. */
    private static void put(
            Mark mark,
            IndexSheet.Line line,
            Area was,
            List<IndexSheet> sheets,
            int file,
            Map<PageKey, PageEdits> changes) {
        Predicate<IndexSheet.Line> leadsThere = other -> other.target().equals(line.target());
        Predicate<IndexSheet.Line> isSame =
                leadsThere.and(other -> other.title().equals(line.title()));
        Predicate<IndexSheet.Line> wanted =
                sheets.stream().flatMap(sheet -> sheet.lines().stream()).anyMatch(isSame) ? isSame : leadsThere;
        for (int index = 0; index < sheets.size(); index++) {
            List<IndexSheet.Line> lines = sheets.get(index).lines();
            for (int at = 0; at < lines.size(); at++) {
                if (wanted.test(lines.get(at))) {
                    double down = sheets.get(index).areas().get(at).top() - was.top();
                    Mark moved = down == 0
                            ? mark
                            : mark.with(
                                    mark.figure().fittedTo(mark.figure().box().moved(0, down)));
                    changes.merge(new PageKey(file, index), PageEdits.putting(List.of(moved)), PageEdits::then);
                    return;
                }
            }
        }
    }
}
