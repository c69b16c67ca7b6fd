package dev.riffle.pdfium;

import dev.riffle.model.Rect;
import java.nio.IntBuffer;
import java.util.function.Consumer;

/** Paints a picture no larger than it is. Each pixel becomes the average of those that it covers. */
final class Reduction {
    /** Opaque pixels, in rows of {@code stride}. The last row and column may count only in part. */
    record Source(IntBuffer argb, int stride, double width, double height) {}

    /** The pixels that a picture fills. If it is turned, its rows run downwards. */
    record Place(Rect box, boolean isTurned, boolean fromTheRight, boolean fromBelow) {}

    /** The weights along one side add up to this. A colour times both weights then has 20 bits, so one long sums all three. */
    private static final int WHOLE = 64;

    /** A half, in each of the three sums. */
    private static final long HALVES = WHOLE * WHOLE / 2 * (1 | 1L << 20 | 1L << 40);

    /** Along one side of the picture, the pixels of the source that go into each of the bitmap's. */
    private static final class Axis {
        final int[] firsts;

        /** Each has this many weights, of which the last may be zero. */
        final int taps;

        final int[] weights;

        /** The source is drawn {@code length} pixels long, and {@code count} of those are wanted. */
        Axis(double source, int length, int from, int count, boolean backwards) {
            double step = source / length;
            int size = (int) Math.ceil(source);
            taps = Math.min(size, (int) Math.ceil(step) + (step == Math.ceil(step) ? 0 : 1));
            firsts = new int[count];
            weights = new int[count * taps];
            for (int at = 0; at < count; at++) {
                double start = step * (backwards ? length - 1 - from - at : from + at);
                firsts[at] = Math.min((int) start, size - taps);
                for (int tap = 0, given = 0; tap < taps; tap++) {
                    int upTo =
                            (int) Math.round(WHOLE * Math.max(0, Math.min(1, (firsts[at] + tap + 1 - start) / step)));
                    weights[at * taps + tap] = upTo - given;
                    given = upTo;
                }
            }
        }
    }

    private final Source source;
    private final Axis along;
    private final Axis down;

    /** The first column of the source that is needed. */
    private final int left;

    private final int[] row;
    private final long[] sums;

    private Reduction(Source source, Axis along, Axis down) {
        this.source = source;
        this.along = along;
        this.down = down;
        int last = along.firsts[along.firsts.length - 1];
        left = Math.min(along.firsts[0], last);
        row = new int[Math.abs(last - along.firsts[0]) + along.taps];
        sums = new long[row.length];
    }

    /** Paints a part of a place, which lies within the bitmap. {@code colours} may change each finished line. */
    static void paint(Source source, Place place, Rect part, Bitmap bitmap, Consumer<int[]> colours) {
        Rect box = place.box();
        boolean isTurned = place.isTurned();
        Axis across = new Axis(
                isTurned ? source.height() : source.width(),
                box.width(),
                part.x() - box.x(),
                part.width(),
                place.fromTheRight());
        Axis downwards = new Axis(
                isTurned ? source.width() : source.height(),
                box.height(),
                part.y() - box.y(),
                part.height(),
                place.fromBelow());
        Reduction reduction =
                isTurned ? new Reduction(source, downwards, across) : new Reduction(source, across, downwards);
        IntBuffer out = bitmap.bytes().asIntBuffer();
        int stride = bitmap.area().width();
        Rect inside = part.relativeTo(bitmap.area());
        int corner = inside.y() * stride + inside.x();
        int[] line = new int[reduction.along.firsts.length];
        for (int index = 0; index < reduction.down.firsts.length; index++) {
            reduction.sumRows(index);
            reduction.sumColumns(line);
            colours.accept(line);
            if (isTurned) {
                putDownwards(line, out, corner + index, stride);
            } else {
                out.put(corner + index * stride, line);
            }
        }
    }

    private static void putDownwards(int[] line, IntBuffer out, int top, int stride) {
        for (int at = 0; at < line.length; at++) {
            out.put(top + at * stride, line[at]);
        }
    }

    private void sumRows(int index) {
        boolean isFirst = true;
        for (int tap = 0; tap < down.taps; tap++) {
            int weight = down.weights[index * down.taps + tap];
            if (weight > 0) {
                source.argb().get((down.firsts[index] + tap) * source.stride() + left, row);
                add(row, weight, isFirst ? 0 : -1, sums);
                isFirst = false;
            }
        }
    }

    /** {@code kept} masks the sums so far, which saves a pass to clear them. Blue goes lowest, then red, then green. */
    private static void add(int[] row, long weight, long kept, long[] sums) {
        for (int at = 0; at < row.length; at++) {
            long pixel = row[at];
            sums[at] = (sums[at] & kept) + ((pixel & 0xFF) | (pixel & 0xFF0000) << 4 | (pixel & 0xFF00) << 32) * weight;
        }
    }

    private void sumColumns(int[] line) {
        // Java's quick compiler would read each field again for every pixel.
        int[] firsts = along.firsts;
        int[] weights = along.weights;
        long[] columns = sums;
        int taps = along.taps;
        int offset = left;
        for (int at = 0, next = 0; at < line.length; at++) {
            long sum = HALVES;
            for (int from = firsts[at] - offset, end = from + taps; from < end; from++) {
                sum += columns[from] * weights[next++];
            }
            line[at] = 0xFF000000 | (int) ((sum >>> 12 & 0xFF) | (sum >>> 16 & 0xFF0000) | (sum >>> 44 & 0xFF00));
        }
    }
}
