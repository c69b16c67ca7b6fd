package dev.riffle.view.flow;

import dev.riffle.model.Look;
import dev.riffle.model.PageStamp;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Cubics;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.model.mark.MarkPart;
import dev.riffle.model.mark.Paths;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.effect.ColorAdjust;
import javafx.scene.image.ImageView;
import javafx.scene.paint.Color;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.CubicCurveTo;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;

/** Makes nodes of the parts of marks, in the points of a page as its file shows it. */
public final class MarkPainter {
    private static final double HIGHLIGHT_ON_DARK = 0.3;

    private final PageSize page;
    private final boolean dark;

    public MarkPainter(PageSize page, Look look) {
        this.page = page;
        this.dark = look == Look.DARK;
    }

    public static Color colourOf(int rgb) {
        return Color.rgb(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255);
    }

    public Node of(Mark mark) {
        List<Node> parts =
                mark.parts(page).stream().map(part -> nodeOf(part, mark)).toList();
        return parts.size() == 1 ? parts.get(0) : new Group(parts);
    }

    public Node of(PageStamp stamp) {
        return words(stamp.wordsOn(page), inkOf(0));
    }

    /** On dark pages a colour's lightness is inverted, like that of the page's own ink. */
    public Color inkOf(int rgb) {
        Color colour = colourOf(rgb);
        DoubleSummaryStatistics parts = DoubleStream.of(colour.getRed(), colour.getGreen(), colour.getBlue())
                .summaryStatistics();
        double shift = dark ? 1 - parts.getMax() - parts.getMin() : 0;
        DoubleUnaryOperator shifted = part -> Math.max(0, Math.min(part + shift, 1));
        return Color.color(
                shifted.applyAsDouble(colour.getRed()),
                shifted.applyAsDouble(colour.getGreen()),
                shifted.applyAsDouble(colour.getBlue()));
    }

    private Node nodeOf(MarkPart part, Mark mark) {
        if (part instanceof MarkPart.Stroke line) {
            Path path = pathOf(line.shape());
            path.setStroke(line.width() > 0 ? colourOf(line.paint(), mark) : null);
            path.setStrokeWidth(line.width());
            path.getStrokeDashArray().setAll(line.dashes());
            path.setStrokeLineCap(line.round() ? StrokeLineCap.ROUND : StrokeLineCap.BUTT);
            path.setStrokeLineJoin(line.round() ? StrokeLineJoin.ROUND : StrokeLineJoin.MITER);
            return path;
        }
        if (part instanceof MarkPart.Fill fill) {
            Path path = pathOf(fill.shape());
            path.setStroke(null);
            path.setFill(colourOf(fill.paint(), mark));
            return path;
        }
        if (part instanceof MarkPart.Text words) {
            return words(words, colourOf(MarkPart.Paint.OWN, mark));
        }
        if (part instanceof MarkPart.Label label) {
            return label(label, colourOf(MarkPart.Paint.OWN, mark));
        }
        return picture((MarkPart.Picture) part, mark);
    }

    /** A pale colour stays pale on a dark page. */
    private Color colourOf(MarkPart.Paint paint, Mark mark) {
        int rgb = switch (paint) {
            case OWN -> mark.colour();
            case FILL -> mark.style().fill().orElseThrow();
            case BLACK -> 0;
        };
        double opacity = mark.style().opacity() * (dark && mark.kind().multiplies() ? HIGHLIGHT_ON_DARK : 1);
        return (mark.kind().isPale() ? colourOf(rgb) : inkOf(rgb)).deriveColor(0, 1, 1, opacity);
    }

    private Path pathOf(Shape shape) {
        List<PathElement> steps = new ArrayList<>();
        Cubics.trace(
                new AffineTransform(1, 0, 0, -1, 0, page.heightPoints()).createTransformedShape(shape),
                (step, at) -> steps.add(
                        switch (step) {
                            case MOVE -> new MoveTo(at[0], at[1]);
                            case LINE -> new LineTo(at[0], at[1]);
                            case CURVE -> new CubicCurveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
                            case CLOSE -> new ClosePath();
                        }));
        return new Path(steps);
    }

    private Node words(MarkPart.Text words, Color colour) {
        double size = Math.max(1, words.size());
        return turned(words.box(), words.turn(), (width, height) -> {
            Text text = MarkFont.textOf(words.text(), size, Math.max(1, width - 2 * MarkPart.PADDING));
            text.setFill(colour);
            text.setTextAlignment(List.of(TextAlignment.LEFT, TextAlignment.CENTER, TextAlignment.RIGHT)
                    .get(words.alignment()));
            text.getTransforms()
                    .addAll(
                            new Translate(MarkPart.PADDING, MarkPart.PADDING),
                            new Scale(size / MarkFont.LARGE, size / MarkFont.LARGE));
            if (!words.backed()) {
                return text;
            }
            double wide =
                    Math.min(width, MarkFont.measure(words.text(), size, 0).getWidth() + 2 * MarkPart.PADDING);
            Rectangle paper = new Rectangle((width - wide) * words.alignment() / 2, 0, wide, height);
            paper.setFill(inkOf(0xFFFFFF));
            return new Group(paper, text);
        });
    }

    /** It has about a space on either side, and its capitals are in the middle. */
    private Node label(MarkPart.Label label, Color colour) {
        return turned(label.box(), label.turn(), (width, height) -> {
            Text text = new Text(label.text());
            text.setFont(Font.font(MarkFont.font(1).getFamily(), FontWeight.BOLD, MarkFont.LARGE));
            text.setFill(colour);
            double ems = text.getLayoutBounds().getWidth() / MarkFont.LARGE;
            double size = Math.min(label.size(), width / (ems + 0.56));
            text.getTransforms()
                    .addAll(
                            new Translate((width - ems * size) / 2, height / 2 + 0.35 * size),
                            new Scale(size / MarkFont.LARGE, size / MarkFont.LARGE));
            return text;
        });
    }

    private Node picture(MarkPart.Picture picture, Mark mark) {
        return turned(picture.box(), picture.turn(), (width, height) -> {
            ImageView view = new ImageView(mark.picture().map(Pictures::of).orElse(null));
            view.setFitWidth(width);
            view.setFitHeight(height);
            view.setEffect(dark && mark.kind() == MarkKinds.SIGNATURE ? new ColorAdjust(0, 0, 0.8, 0) : null);
            return view;
        });
    }

    /** Puts content into a box. The function makes it for a width and a height, with its corner at the origin. */
    private Node turned(Rectangle2D box, Rotation turn, BiFunction<Double, Double, Node> content) {
        Rectangle2D room = Paths.turning(box, turn).createTransformedShape(box).getBounds2D();
        Group group = new Group(content.apply(room.getWidth(), room.getHeight()));
        group.getTransforms()
                .addAll(
                        new Translate(box.getCenterX(), page.heightPoints() - box.getCenterY()),
                        new Rotate(-90.0 * turn.quarterTurns()),
                        new Translate(-room.getWidth() / 2, -room.getHeight() / 2));
        return group;
    }
}
