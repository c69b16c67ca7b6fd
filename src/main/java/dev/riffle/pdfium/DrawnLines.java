package dev.riffle.pdfium;

import dev.riffle.model.GreyPixels;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.measure.Lines;
import java.util.Arrays;

/** Collects the straight lines of a page's paths. Of a curve it takes only the end. */
final class DrawnLines {
    // The kinds of segment.
    private static final int CURVE = 1;
    private static final int MOVE = 2;

    /** A line is looked for at so many places of the picture, and must be seen at half of them. */
    private static final int SAMPLES = 7;

    private final GreyPixels picture;
    private float[] ends = new float[1024];
    private int count;

    /** In fractions of the page. It grows whenever there are too many. */
    private double shortest;

    /** The picture is of the page as its file shows it. Lines that it lacks are clipped, covered or in a layer that is off. */
    DrawnLines(GreyPixels picture) {
        this.picture = picture;
    }

    Lines all() {
        return new Lines(Arrays.copyOf(ends, 4 * count));
    }

    void addPath(long path, Quad placement) {
        Quad place = placement.carry(PageObjects.matrixOf(path));
        float[] x = {0};
        float[] y = {0};
        double[] start = {0, 0};
        double[] last = start;
        for (int at = 0, segments = Direct.FPDFPath_CountSegments(path); at < segments; at++) {
            int kind = Direct.FPDFPathSegment_GetType(Direct.FPDFPath_GetPathSegment(path, at));
            at += kind == CURVE ? 2 : 0;
            long segment = Direct.FPDFPath_GetPathSegment(path, at);
            Direct.FPDFPathSegment_GetPoint(segment, x, y);
            double[] next = {place.xOf(x[0], y[0]), place.yOf(x[0], y[0])};
            if (kind == MOVE) {
                start = next;
            } else if (kind == CURVE) {
                add(last, last);
                add(next, next);
            } else {
                add(last, next);
            }
            if (Direct.FPDFPathSegment_GetClose(segment) != 0) {
                add(next, start);
            }
            last = next;
        }
    }

    private void add(double[] from, double[] to) {
        if (Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]) >= shortest && isSeen(from, to)) {
            while (count == Lines.MOST) {
                dropShortest();
            }
            ends = 4 * count == ends.length ? Arrays.copyOf(ends, 2 * ends.length) : ends;
            ends[4 * count] = (float) from[0];
            ends[4 * count + 1] = (float) from[1];
            ends[4 * count + 2] = (float) to[0];
            ends[4 * count + 3] = (float) to[1];
            count++;
        }
    }

    private void dropShortest() {
        shortest = Math.max(1e-4, 1.5 * shortest);
        int kept = 0;
        for (int at = 0; at < 4 * count; at += 4) {
            if (Math.abs(ends[at + 2] - ends[at]) + Math.abs(ends[at + 3] - ends[at + 1]) >= shortest) {
                System.arraycopy(ends, at, ends, 4 * kept++, 4);
            }
        }
        count = kept;
    }

    private boolean isSeen(double[] from, double[] to) {
        int seen = 0;
        for (int sample = 0; sample < SAMPLES && 2 * seen < SAMPLES - 1; sample++) {
            double share = sample / (SAMPLES - 1.0);
            seen += hasInkAt((int) ((from[0] + share * (to[0] - from[0])) * picture.width()), (int)
                            ((from[1] + share * (to[1] - from[1])) * picture.height()))
                    ? 1
                    : 0;
        }
        return 2 * seen >= SAMPLES - 1;
    }

    private boolean hasInkAt(int x, int y) {
        for (int row = Math.max(0, y - 1); row <= y + 1L && row < picture.height(); row++) {
            for (int column = Math.max(0, x - 1); column <= x + 1L && column < picture.width(); column++) {
                if (picture.at(column, row) < GreyPixels.WHITE) {
                    return true;
                }
            }
        }
        return false;
    }
}
