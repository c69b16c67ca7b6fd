package dev.riffle.pdf.marks;

import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Paths;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.Function;

/** Text that has been set: glyphs in their places, and a transform of them all. */
record Letters(List<Letter> all, AffineTransform place) {
    record Letter(Glyph glyph, double x, double y, double size) {}

    Letters(List<Letter> all) {
        this(all, new AffineTransform());
    }

    /** Sets text in a box that is turned so far against the clock. */
    static Letters turned(Rectangle2D box, Rotation turn, Function<Rectangle2D, Letters> setting) {
        AffineTransform turning = Paths.turning(box, turn);
        return setting.apply(turning.createTransformedShape(box).getBounds2D()).transformed(turning);
    }

    Letters transformed(AffineTransform by) {
        AffineTransform both = new AffineTransform(by);
        both.concatenate(place);
        return new Letters(all, both);
    }

    Shape outline() {
        Path2D outline = new Path2D.Double();
        for (Letter letter : all) {
            double scale = letter.size() / Glyph.EM;
            outline.append(
                    letter.glyph()
                            .outline()
                            .getPathIterator(new AffineTransform(scale, 0, 0, scale, letter.x(), letter.y())),
                    false);
        }
        return place.createTransformedShape(outline);
    }
}
