package dev.riffle.model.compare;

import dev.riffle.model.IndexSheet;
import dev.riffle.model.Page;
import dev.riffle.model.PageKey;
import dev.riffle.model.Pages;
import dev.riffle.model.Sentences;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.model.mark.MarkPart;
import dev.riffle.model.mark.Ruler;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a report of changes says: a list that leads to the sheets, and on each sheet a numbered frame around each change. */
public final class ReportPages {
    public static final String TITLE = "Changes";

    /** A sheet with more has only so many listed and framed. */
    private static final int MOST_STEPS = 50;

    private static final int FRAME_COLOUR = 0xEB6E00;

    // In points, on a sheet of A4.
    private static final double CLEARANCE = 4;
    private static final double NUMBER_SIZE = 9;

    /** The target of a line that leads nowhere. A line that leads to a sheet has that sheet's index, in file 0. */
    public static final PageKey NOWHERE = new PageKey(1, 0);

    private ReportPages() {}

    /** The sheets are the entries that the report shows. They follow the list. */
    public static List<IndexSheet> listOf(
            String earlierName, String laterName, ChangeList changes, List<ChangeList.Entry> sheets, PageSize paper) {
        // The list's own length decides the numbers in it, but they hardly change its length.
        for (int length = 1; ; ) {
            List<IndexSheet.Line> lines = new ArrayList<>();
            Stream.of(changes.summary() + ".", "Earlier, in red: " + earlierName, "Later, in blue: " + laterName)
                    .forEach(text -> lines.add(new IndexSheet.Line(0, text, "", NOWHERE)));
            if (sheets.size() < changes.entries().size()) {
                lines.add(new IndexSheet.Line(
                        0,
                        "Not shown: " + Sentences.count(changes.entries().size() - sheets.size(), "page")
                                + " whose text has only moved.",
                        "",
                        NOWHERE));
            }
            for (int at = 0; at < sheets.size(); at++) {
                PageKey sheet = new PageKey(0, at);
                List<PageChanges.Change> steps = sheets.get(at).steps();
                lines.add(
                        new IndexSheet.Line(0, sheets.get(at).describe(), "p. " + Pages.numberAt(length + at), sheet));
                for (int step = 0; step < Math.min(steps.size(), MOST_STEPS); step++) {
                    lines.add(new IndexSheet.Line(
                            1, (step + 1) + ". " + steps.get(step).describe(), "", sheet));
                }
                if (steps.size() > MOST_STEPS) {
                    lines.add(new IndexSheet.Line(1, "And " + (steps.size() - MOST_STEPS) + " more", "", sheet));
                }
            }
            List<IndexSheet> list = IndexSheet.of(TITLE, 0, lines, paper);
            if (list.size() <= length) {
                return list;
            }
            length = list.size();
        }
    }

    /** On the page as its file shows it. */
    public static List<Mark> framesOf(ChangeList.Entry entry, Page page) {
        Ruler ruler = new Ruler(page.sizeInFile());
        double times = ruler.timesLarger();
        double across = times * CLEARANCE / page.sizeInFile().widthPoints();
        double down = times * CLEARANCE / page.sizeInFile().heightPoints();
        double size = times * NUMBER_SIZE;
        List<Mark> marks = new ArrayList<>();
        for (int step = 0; step < Math.min(entry.steps().size(), MOST_STEPS); step++) {
            Area place = entry.steps().get(step).after();
            Area frame = place.grown(across, down).intersection(Area.WHOLE);
            Area seen = frame.turned(page.rotation());
            Area label = ruler.from(
                    new Point(seen.right(), seen.top()).turned(page.rotation().inverse()),
                    1.4 * size + 2 * MarkPart.PADDING,
                    1.3 * size + 2 * MarkPart.PADDING,
                    page.rotation());
            marks.add(Mark.create(
                    MarkKinds.RECTANGLE,
                    Figure.filling(frame, times / 2, Rotation.NONE),
                    FRAME_COLOUR,
                    Comment.by("").saying(entry.steps().get(step).describe())));
            marks.add(Mark.create(
                    MarkKinds.TEXT_BOX,
                    Figure.filling(label.onPage(), size, page.rotation()),
                    FRAME_COLOUR,
                    Comment.by("").saying(Integer.toString(step + 1))));
        }
        return marks;
    }
}
