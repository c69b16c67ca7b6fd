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

    /** The weights of one pixel add up to this, so that red and blue can be summed in one int. */
    private static final int WHOLE = 256;

    private static final int RED_BLUE = 0xFF00FF;
    private static final int GREEN = 0xFF00;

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
    private final int[] redsAndBlues;
    private final int[] greens;

    private Reduction(Source source, Axis along, Axis down) {
        this.source = source;
        this.along = along;
        this.down = down;
        int last = along.firsts[along.firsts.length - 1];
        left = Math.min(along.firsts[0], last);
        row = new int[Math.abs(last - along.firsts[0]) + along.taps];
        redsAndBlues = new int[row.length];
        greens = new int[row.length];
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
                add(row, weight, isFirst ? 0 : -1, redsAndBlues, greens);
                isFirst = false;
            }
        }
    }

    /** {@code kept} masks the sums so far, which saves a pass to clear them. */
    private static void add(int[] row, int weight, int kept, int[] redsAndBlues, int[] greens) {
        for (int at = 0; at < row.length; at++) {
            int pixel = row[at];
            redsAndBlues[at] = (redsAndBlues[at] & kept) + (pixel & RED_BLUE) * weight;
            greens[at] = (greens[at] & kept) + (pixel & GREEN) * weight;
        }
    }

    private void sumColumns(int[] line) {
        int[] weights = along.weights;
        int taps = along.taps;
        for (int at = 0, next = 0; at < line.length; at++) {
            // The first sums are cut off and the second ones rounded up, so that neither darkens.
            int redBlue = RED_BLUE;
            int green = GREEN;
            for (int from = along.firsts[at] - left, end = from + taps; from < end; from++) {
                int weight = weights[next++];
                redBlue += (redsAndBlues[from] >>> 8 & RED_BLUE) * weight;
                green += (greens[from] >>> 8 & GREEN) * weight;
            }
            line[at] = 0xFF000000 | (redBlue >>> 8 & RED_BLUE) | (green >>> 8 & GREEN);
        }
    }
}
