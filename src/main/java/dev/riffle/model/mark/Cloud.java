package dev.riffle.model.mark;

import dev.riffle.app.dialogs.Form;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A rectangle whose sides are scalloped, as a revision is ringed on a drawing. */
final class Cloud extends MarkKind {
    private static final int MOST_SCALLOPS_A_SIDE = 200;

    Cloud() {
        super("cloud", "Cloud", "Square", Form.OUTLINE, Colour.RED);
    }

    /** The scallops bulge outwards from the box, and grow with the line. */
    @Override
    public List<MarkPart> draw(MarkInPoints mark) {
        Rectangle2D box = mark.box();
        double[] xs = {box.getMinX(), box.getMaxX(), box.getMaxX(), box.getMinX(), box.getMinX()};
        double[] ys = {box.getMinY(), box.getMinY(), box.getMaxY(), box.getMaxY(), box.getMinY()};
        Path2D outline = Paths.through(xs[0], ys[0]);
        for (int side = 0; side < 4; side++) {
            double length = Math.hypot(xs[side + 1] - xs[side], ys[side + 1] - ys[side]);
            long count = Math.max(1, Math.min(Math.round(length / (8 + 3 * mark.size())), MOST_SCALLOPS_A_SIDE));
            double dx = (xs[side + 1] - xs[side]) / count;
            double dy = (ys[side + 1] - ys[side]) / count;
            for (int at = 0; at < count; at++) {
                double x = xs[side] + at * dx;
                double y = ys[side] + at * dy;
                outline.curveTo(x + dy / 2, y - dx / 2, x + dx + dy / 2, y + dy - dx / 2, x + dx, y + dy);
            }
        }
        outline.closePath();
        return mark.filledAndStroked(outline, mark.size()).stream()
                .map(part -> part instanceof MarkPart.Stroke line
                        ? new MarkPart.Stroke(outline, line.width(), line.paint(), line.dashes(), true)
                        : part)
                .toList();
    }

    @Override
    public List<Tool> tools() {
        return List.of(Tool.of(this, Tool.Gesture.DRAG));
    }

    @Override
    public boolean recognises(Entries annotation) {
        return super.recognises(annotation)
                && annotation.at("BE", "S").equals("C")
                && !Set.of("", "0.0").contains(annotation.at("BE", "I"));
    }

    @Override
    public Map<String, Object> entries() {
        return Map.of("BE", Map.of("S", "C", "I", 1));
    }
}
