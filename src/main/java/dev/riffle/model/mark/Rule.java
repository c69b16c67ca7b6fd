package dev.riffle.model.mark;

import dev.riffle.app.dialogs.Form;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.util.List;

/** A straight line under text, or through it. */
final class Rule extends MarkKind {
    /** As a part of the line of text, from its bottom. */
    private final double level;

    Rule(String name, String title, String subtype, double level) {
        super(name, title, subtype, Form.ON_TEXT, Colour.RED);
        this.level = level;
    }

    /** A shape of the unit square along a piece of text, as thick as suits that. */
    static MarkPart along(AffineTransform quad, Shape shape) {
        return new MarkPart.Stroke(quad.createTransformedShape(shape), Math.max(0.5, heightOf(quad) / 14));
    }

    static double heightOf(AffineTransform quad) {
        return Math.hypot(quad.getShearX(), quad.getScaleY());
    }

    @Override
    public List<MarkPart> draw(MarkInPoints mark) {
        return mark.quads().stream()
                .map(quad -> along(quad, Paths.through(0, level, 1, level)))
                .toList();
    }

    @Override
    public List<Tool> tools() {
        return List.of(Tool.of(this, Tool.Gesture.OVER_TEXT));
    }
}
