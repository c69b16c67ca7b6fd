package dev.riffle.model;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.MarkInPoints;
import dev.riffle.model.mark.MarkPart;
import java.util.Locale;

/**
 * A number in a page's margin, padded with zeros to the given digits.
 *
 * @param size of its letters, in points
 * @param crop the part of the page that has the margin
 * @param turn how the page must be turned for it to be upright
 */
public record PageStamp(
        String prefix, int number, int digits, String suffix, Place place, double size, Area crop, Rotation turn) {
    public static final int LONGEST_AFFIX = 40;
    public static final int MOST_DIGITS = 12;

    // In points.
    private static final double FROM_THE_SIDE = 28;
    private static final double FROM_THE_END = 16;

    public enum Place {
        BOTTOM_RIGHT(false, 2),
        BOTTOM_CENTRE(false, 1),
        BOTTOM_LEFT(false, 0),
        TOP_RIGHT(true, 2),
        TOP_CENTRE(true, 1),
        TOP_LEFT(true, 0);

        private final boolean top;
        /** 0 for left, 1 for centred and 2 for right. */
        private final int alignment;

        Place(boolean top, int alignment) {
            this.top = top;
            this.alignment = alignment;
        }
    }

    public String text() {
        return prefix + String.format(Locale.ROOT, "%0" + digits + "d", number) + suffix;
    }

    /** From one margin to the other, and backed, since the edge of a scan is often black. The page's size is as its file shows it. */
    public MarkPart.Text wordsOn(PageSize page) {
        PageSize seen = turn.turn(page.cropped(crop));
        double side = Math.min(0.05, FROM_THE_SIDE / seen.widthPoints());
        double end = Math.min(0.03, FROM_THE_END / seen.heightPoints());
        double height = Math.min(0.5, (1.2 * size + 4) / seen.heightPoints());
        double top = place.top ? end : 1 - end - height;
        Area box = crop.part(new Area(side, top, 1 - side, top + height).turned(turn.inverse()));
        return new MarkPart.Text(text(), MarkInPoints.boxOf(box, page), turn, size, place.alignment, true);
    }
}
