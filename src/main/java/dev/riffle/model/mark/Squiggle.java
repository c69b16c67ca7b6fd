package dev.riffle.model.mark;

import dev.riffle.app.dialogs.Form;
import dev.riffle.model.geometry.Point;
import java.awt.geom.AffineTransform;
import java.util.List;
import java.util.stream.IntStream;

/** A wavy line under text. Only other programs make one. */
final class Squiggle extends MarkKind {
    private static final int MOST_WAVES = 2000;

    Squiggle() {
        super("squiggly", "Wavy underline", "Squiggly", Form.ON_TEXT, Colour.RED);
    }

    @Override
    public List<MarkPart> draw(MarkInPoints mark) {
        return mark.quads().stream().map(Squiggle::under).toList();
    }

    private static MarkPart under(AffineTransform quad) {
        int waves = (int) Math.min(
                MOST_WAVES, Math.max(2, 6 * Math.hypot(quad.getScaleX(), quad.getShearY()) / Rule.heightOf(quad)));
        return Rule.along(
                quad,
                Paths.through(IntStream.rangeClosed(0, waves)
                        .mapToObj(at -> new Point((double) at / waves, at % 2 * 0.14))
                        .toList()));
    }
}
