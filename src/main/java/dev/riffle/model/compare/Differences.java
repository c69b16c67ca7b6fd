package dev.riffle.model.compare;

import dev.riffle.model.Pixels;
import dev.riffle.model.Rect;
import dev.riffle.model.geometry.Area;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** The blocks of pixels in which two pictures of a page differ. Pictures of different sizes differ everywhere. */
final class Differences {
    private static final int BLOCK = 6;

    /** Blocks with fewer than this many between them are one change. */
    private static final int NEAR = 3;

    /** Letters reach a little beyond their boxes. */
    private static final int BLEED = 2;

    private final int width;
    private final int height;
    private final int columns;
    private final BitSet blocks = new BitSet();

    private Differences(int width, int height) {
        this.width = width;
        this.height = height;
        // A spare column stays clear, so that no run of blocks goes on into the next row.
        this.columns = (width + BLOCK - 1) / BLOCK + 1;
    }

    static Differences between(Pixels before, Pixels after, List<Area> ignored) {
        Differences found = new Differences(after.width(), after.height());
        Pixels rest = isSameSize(before, after) ? patched(after, before, ignored) : after;
        for (int top = 0; top < found.height; top += BLOCK) {
            for (int left = 0; left < found.width; left += BLOCK) {
                Rect block = Rect.between(
                        left, top, Math.min(found.width, left + BLOCK), Math.min(found.height, top + BLOCK));
                found.blocks.set(top / BLOCK * found.columns + left / BLOCK, differ(before, rest, block));
            }
        }
        return found;
    }

    static boolean differIn(Pixels before, Pixels after, Area area) {
        return differ(before, after, pixelsOf(area, after, 0));
    }

    /** An area for each run of blocks in a row. */
    List<Area> areas() {
        List<Area> runs = new ArrayList<>();
        for (int from = blocks.nextSetBit(0); from >= 0; from = blocks.nextSetBit(blocks.nextClearBit(from))) {
            runs.add(areaOf(from).union(areaOf(blocks.nextClearBit(from) - 1)));
        }
        return runs;
    }

    /** An area around each group of blocks that lie near each other. */
    List<Area> clusters() {
        List<Area> clusters = new ArrayList<>();
        BitSet left = (BitSet) blocks.clone();
        for (int first = left.nextSetBit(0); first >= 0; first = left.nextSetBit(first)) {
            Area around = areaOf(first);
            left.clear(first);
            for (Deque<Integer> edge = new ArrayDeque<>(List.of(first)); !edge.isEmpty(); ) {
                int block = edge.remove();
                around = around.union(areaOf(block));
                takeNeighbours(block, left, edge);
            }
            clusters.add(around);
        }
        return clusters;
    }

    private void takeNeighbours(int block, BitSet left, Deque<Integer> edge) {
        for (int row = Math.max(0, block / columns - NEAR); row <= block / columns + NEAR; row++) {
            for (int column = Math.max(0, block % columns - NEAR);
                    column <= Math.min(columns - 1, block % columns + NEAR);
                    column++) {
                if (left.get(row * columns + column)) {
                    left.clear(row * columns + column);
                    edge.add(row * columns + column);
                }
            }
        }
    }

    private Area areaOf(int block) {
        double x = block % columns * BLOCK;
        double y = (double) BLOCK * Math.floorDiv(block, columns);
        return new Area(x / width, y / height, Math.min(1, (x + BLOCK) / width), Math.min(1, (y + BLOCK) / height));
    }

    /** The picture with some areas copied from another, so that the two do not differ there. */
    private static Pixels patched(Pixels picture, Pixels other, List<Area> areas) {
        int[] argb = areas.isEmpty() ? picture.argb() : picture.argb().clone();
        for (Area area : areas) {
            Rect part = pixelsOf(area, picture, BLEED);
            for (int y = part.y(); y < part.bottom(); y++) {
                int from = y * picture.width() + part.x();
                System.arraycopy(other.argb(), from, argb, from, part.width());
            }
        }
        return new Pixels(picture.width(), picture.height(), argb);
    }

    private static Rect pixelsOf(Area area, Pixels picture, int margin) {
        return Rect.between(
                        (int) (area.left() * picture.width()) - margin,
                        (int) (area.top() * picture.height()) - margin,
                        (int) Math.ceil(area.right() * picture.width()) + margin,
                        (int) Math.ceil(area.bottom() * picture.height()) + margin)
                .intersection(new Rect(0, 0, picture.width(), picture.height()));
    }

    private static boolean differ(Pixels one, Pixels other, Rect part) {
        if (!isSameSize(one, other)) {
            return true;
        }
        for (int y = part.y(); y < part.bottom(); y++) {
            int from = y * one.width() + part.x();
            if (!Arrays.equals(one.argb(), from, from + part.width(), other.argb(), from, from + part.width())) {
                return true;
            }
        }
        return false;
    }

    private static boolean isSameSize(Pixels one, Pixels other) {
        return one.width() == other.width() && one.height() == other.height();
    }
}
