package dev.riffle.model.compare;

import dev.riffle.model.Area;
import dev.riffle.model.Pixels;
import dev.riffle.model.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds where two pictures of a page differ. */
public final class Differences {
    private static final int BLOCK = 8;

    private Differences() {}

    /** One area for each run of blocks that differ. Pictures of different sizes differ everywhere. */
    public static List<Area> between(Pixels before, Pixels after) {
        int width = after.width();
        int height = after.height();
        if (before.width() != width || before.height() != height) {
            return List.of(new Area(0, 0, 1, 1));
        }
        List<Area> areas = new ArrayList<>();
        for (int top = 0; top < height; top += BLOCK) {
            int bottom = Math.min(height, top + BLOCK);
            int runStart = -1;
            for (int left = 0; left < width + BLOCK; left += BLOCK) {
                boolean differs = left < width
                        && differ(before, after, Rect.between(left, top, Math.min(width, left + BLOCK), bottom));
                if (differs && runStart < 0) {
                    runStart = left;
                } else if (!differs && runStart >= 0) {
                    areas.add(new Area(
                            (double) runStart / width,
                            (double) top / height,
                            Math.min(1, (double) left / width),
                            (double) bottom / height));
                    runStart = -1;
                }
            }
        }
        return areas;
    }

    private static boolean differ(Pixels one, Pixels other, Rect block) {
        for (int y = block.y(); y < block.bottom(); y++) {
            int from = y * one.width() + block.x();
            if (!Arrays.equals(one.argb(), from, from + block.width(), other.argb(), from, from + block.width())) {
                return true;
            }
        }
        return false;
    }
}
