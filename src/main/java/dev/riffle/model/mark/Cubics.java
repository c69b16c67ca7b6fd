package dev.riffle.model.mark;

import java.awt.Shape;
import java.awt.geom.PathIterator;

/** Goes along a shape in the steps that PDF and its fonts have, which know no quadratic curves. */
public final class Cubics {
    public enum Step {
        MOVE,
        LINE,
        CURVE,
        CLOSE
    }

    public interface Tracer {
        void take(Step step, double... points);
    }

    private Cubics() {}

    public static void trace(Shape shape, Tracer tracer) {
        double[] at = new double[6];
        double x = 0;
        double y = 0;
        for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
            int kind = path.currentSegment(at);
            switch (kind) {
                case PathIterator.SEG_MOVETO -> tracer.take(Step.MOVE, at[0], at[1]);
                case PathIterator.SEG_LINETO -> tracer.take(Step.LINE, at[0], at[1]);
                case PathIterator.SEG_QUADTO ->
                    tracer.take(
                            Step.CURVE,
                            (x + 2 * at[0]) / 3,
                            (y + 2 * at[1]) / 3,
                            (2 * at[0] + at[2]) / 3,
                            (2 * at[1] + at[3]) / 3,
                            at[2],
                            at[3]);
                case PathIterator.SEG_CUBICTO -> tracer.take(Step.CURVE, at);
                default -> tracer.take(Step.CLOSE);
            }
            int end = kind == PathIterator.SEG_CUBICTO ? 4 : kind == PathIterator.SEG_QUADTO ? 2 : 0;
            x = at[end];
            y = at[end + 1];
        }
    }
}
