package dev.riffle.model.mark;

import dev.riffle.model.geometry.Rotation;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** One thing to paint of a mark, in the coordinates of {@link MarkInPoints}. The window and the PDF have a painter each. */
public sealed interface MarkPart {
    /** Between the edge of a box of {@link Words} and its letters, in points. */
    double PADDING = 2;

    enum Paint {
        /** The mark's colour. */
        OWN,
        /** Its {@linkplain Style#fill fill}. */
        FILL,
        BLACK
    }

    /** With round ends and corners, or else sharp ones. */
    record Stroke(Shape shape, double width, Paint paint, List<Double> dashes, boolean round) implements MarkPart {
        public Stroke(Shape shape, double width) {
            this(shape, width, Paint.OWN, List.of(), false);
        }
    }

    record Fill(Shape shape, Paint paint) implements MarkPart {}

    /**
     * Paragraphs from the top of a box, which are turned so far against the clock.
     *
     * @param backed whether they lie on a patch of white paper, to be legible on any page
     */
    record Text(String text, Rectangle2D box, Rotation turn, double size, int alignment, boolean backed)
            implements MarkPart {}

    /** One bold line in the middle of a box, no larger than fits. */
    record Label(String text, Rectangle2D box, Rotation turn, double size) implements MarkPart {}

    /** The mark's picture. */
    record Picture(Rectangle2D box, Rotation turn) implements MarkPart {}
}
