package dev.riffle.model.compare;

import dev.riffle.model.Pixels;
import dev.riffle.model.Rect;
import dev.riffle.model.geometry.Area;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** The blocks of pixels in which two pictures of a page differ. Pictures of different sizes differ everywhere. */
final class Differences {
    /** A block's side, in pixels of the pictures that are compared exactly. */
    private static final int BLOCK = 6;

    /** The same for pictures of any size, in points. */
    private static final double BLOCK_POINTS = 5;

    /** Where the inked blocks that differ are more than this share, and reach over more of the page than the second, all may have moved. */
    private static final double MANY = 1 / 3.0;

    private static final double WIDE = 0.1;

    /** Blocks with fewer than this many between them are one change. */
    private static final int NEAR = 3;

    /** Letters reach a little beyond their boxes. */
    private static final int BLEED = 2;

    /** Counts the pixels that differ in each block, for pictures in which a few always do. */
    static final class Tally {
        private final Differences found;
        private final int[] counts;

        Tally(int width, int height, double pixelsPerPoint, List<Area> ignored) {
            found = new Differences(width, height, (int) Math.max(BLOCK, BLOCK_POINTS * pixelsPerPoint));
            counts = new int[found.columns * (height / found.side + 1)];
            for (Area area : ignored) {
                Rect part = pixelsOf(area, width, height, BLEED);
                for (int row = part.y() / found.side; row * found.side < part.bottom(); row++) {
                    Arrays.fill(
                            counts,
                            found.blockAt(part.x(), row * found.side),
                            found.blockAt(part.right() - 1, row * found.side) + 1,
                            Integer.MIN_VALUE);
                }
            }
        }

        /** A pixel beyond the picture counts for the nearest block. */
        void add(int x, int y, int weight) {
            counts[
                    found.blockAt(
                            Math.max(0, Math.min(x, found.width - 1)), Math.max(0, Math.min(y, found.height - 1)))] += weight;
        }

        /** The groups of blocks that have so many such pixels. */
        Differences atLeast(int pixels) {
            IntStream.range(0, counts.length).filter(block -> counts[block] > 0).forEach(found.blocks::set);
            found.groups().stream()
                    .filter(group ->
                            group.stream().mapToInt(block -> counts[block]).sum() < pixels)
                    .forEach(group -> group.forEach(found.blocks::clear));
            return found;
        }
    }

    private final int width;
    private final int height;
    private final int side;
    private final int columns;
    private final BitSet blocks = new BitSet();

    private Differences(int width, int height, int side) {
        this.side = side;
        this.width = width;
        this.height = height;
        // A spare column stays clear, so that no run of blocks goes on into the next row.
        this.columns = (width + side - 1) / side + 1;
    }

    static Differences between(Pixels before, Pixels after, List<Area> ignored) {
        Differences found = new Differences(after.width(), after.height(), BLOCK);
        Pixels rest = isSameSize(before, after) ? patched(after, before, ignored) : after;
        for (int top = 0; top < found.height; top += BLOCK) {
            for (int left = 0; left < found.width; left += BLOCK) {
                Rect block = Rect.between(
                        left, top, Math.min(found.width, left + BLOCK), Math.min(found.height, top + BLOCK));
                found.blocks.set(found.blockAt(left, top), differ(before, rest, block));
            }
        }
        return found;
    }

    /** Whether so much of what is on the later picture differs that all of it may have moved. */
    boolean areEverywhere(Pixels after) {
        BitSet inked = new BitSet();
        int[] argb = after.argb();
        for (int y = 0, at = 0; y < height; y++) {
            for (int x = 0; x < width; x++, at++) {
                if (argb[at] != argb[0]) {
                    inked.set(blockAt(x, y));
                }
            }
        }
        int all = inked.cardinality();
        inked.and(blocks);
        return inked.cardinality() > MANY * all
                && areas().stream().reduce(Area::union).orElseThrow().size() > WIDE;
    }

    /** The share of the page that differs. */
    double size() {
        return (double) blocks.cardinality() * side * side / width / height;
    }

    static boolean differIn(Pixels before, Pixels after, Area area) {
        return differ(before, after, pixelsOf(area, after.width(), after.height(), 0));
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
        return groups().stream()
                .map(group ->
                        group.stream().map(this::areaOf).reduce(Area::union).orElseThrow())
                .toList();
    }

    private List<List<Integer>> groups() {
        List<List<Integer>> groups = new ArrayList<>();
        BitSet left = (BitSet) blocks.clone();
        for (int first = left.nextSetBit(0); first >= 0; first = left.nextSetBit(first)) {
            List<Integer> group = new ArrayList<>(List.of(first));
            left.clear(first);
            for (int done = 0; done < group.size(); done++) {
                takeNeighbours(group.get(done), left, group);
            }
            groups.add(group);
        }
        return groups;
    }

    private int blockAt(int x, int y) {
        return y / side * columns + x / side;
    }

    private void takeNeighbours(int block, BitSet left, List<Integer> group) {
        for (int row = Math.max(0, block / columns - NEAR); row <= block / columns + NEAR; row++) {
            for (int column = Math.max(0, block % columns - NEAR);
                    column <= Math.min(columns - 1, block % columns + NEAR);
                    column++) {
                if (left.get(row * columns + column)) {
                    left.clear(row * columns + column);
                    group.add(row * columns + column);
                }
            }
        }
    }

    private Area areaOf(int block) {
        double x = block % columns * side;
        double y = (double) side * Math.floorDiv(block, columns);
        return new Area(x / width, y / height, Math.min(1, (x + side) / width), Math.min(1, (y + side) / height));
    }

    /** The picture with some areas copied from another, so that the two do not differ there. */
    private static Pixels patched(Pixels picture, Pixels other, List<Area> areas) {
        int[] argb = areas.isEmpty() ? picture.argb() : picture.argb().clone();
        for (Area area : areas) {
            Rect part = pixelsOf(area, picture.width(), picture.height(), BLEED);
            for (int y = part.y(); y < part.bottom(); y++) {
                int from = y * picture.width() + part.x();
                System.arraycopy(other.argb(), from, argb, from, part.width());
            }
        }
        return new Pixels(picture.width(), picture.height(), argb);
    }

    private static Rect pixelsOf(Area area, int width, int height, int margin) {
        return Rect.between(
                        (int) (area.left() * width) - margin,
                        (int) (area.top() * height) - margin,
                        (int) Math.ceil(area.right() * width) + margin,
                        (int) Math.ceil(area.bottom() * height) + margin)
                .intersection(new Rect(0, 0, width, height));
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
