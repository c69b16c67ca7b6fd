package dev.riffle.model.compare;

import dev.riffle.model.geometry.Area;
import java.util.List;

/**
 * How one page differs from its earlier version. Areas are those of each page as its file shows it.
 *
 * @param changes what to step through, from the top. None if its text has only been pushed along by an earlier page.
 */
public record PageChanges(Side before, Side after, List<Change> changes) {
    /** For a page that is known to differ, but not where. */
    public static final PageChanges SOMEWHERE =
            new PageChanges(Side.NONE, Side.NONE, List.of(new Change(Area.WHOLE, Area.WHOLE)));

    /** The words that only this version has, and the places where anything else looks different. */
    public record Side(List<Area> words, List<Area> drawing) {
        static final Side NONE = new Side(List.of(), List.of());
    }

    /** Where one version has nothing, its area is the point at which the other's words would go. */
    public record Change(Area before, Area after) {}
}
