package dev.riffle.view.flow;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.model.Look;
import dev.riffle.model.PageStamp;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKind;
import dev.riffle.model.mark.PngFile;
import dev.riffle.model.mark.Ruler;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.effect.ColorAdjust;
import javafx.scene.image.ImageView;
import javafx.scene.paint.Color;
import javafx.scene.shape.Ellipse;
import javafx.scene.shape.HLineTo;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;

/** Marks as nodes, in the points of the page as its file shows it. They look as an engine would draw them. */
public final class MarkShapes {
    /** Between a text box's edge and its letters, in points. */
    public static final double PADDING = 2;

    /** Each has the same letter widths as the font that a saved file gets. */
    private static final List<String> FAMILIES = List.of("Liberation Sans", "Arial", "SansSerif");

    /** Text is laid out this large and scaled down, since small sizes are fitted to pixels. */
    private static final double LARGE = 100;

    private static final double HIGHLIGHT_ON_DARK = 0.3;

    private final PageSize page;
    private final boolean dark;

    public MarkShapes(PageSize page, Look look) {
        this.page = page;
        this.dark = look == Look.DARK;
    }

    public static Color colourOf(int rgb) {
        return Color.rgb(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255);
    }

    public static Font font(double size) {
        return FAMILIES.stream()
                .map(family -> Font.font(family, size))
                .filter(font -> FAMILIES.contains(font.getFamily()))
                .findFirst()
                .orElse(Font.font(size));
    }

    /** The room that a text takes at a font size, in points. It is wrapped to the width, unless that is 0. */
    public static Dimension2D measure(String words, double size, double width) {
        Bounds bounds = textOf(words, size, width).getLayoutBounds();
        return new Dimension2D(bounds.getWidth() * size / LARGE, bounds.getHeight() * size / LARGE);
    }

    /** Empty for a reply, and for a mark whose look only its file has. */
    public Optional<Node> of(Mark mark) {
        Figure figure = mark.figure();
        Point2D corner = at(new Point(figure.box().left(), figure.box().top()));
        Point2D size = at(new Point(figure.box().width(), figure.box().height()));
        double line = figure.size();
        Color colour = inkOf(mark.colour());
        return mark.isReply()
                ? Optional.empty()
                : Optional.ofNullable(
                        switch (mark.kind()) {
                            case HIGHLIGHT -> highlight(mark);
                            case UNDERLINE, SQUIGGLY -> ruled(figure, 0.08, colour);
                            case STRIKE_OUT -> ruled(figure, 0.45, colour);
                            case REDACTION -> stroked(quadsOf(figure), 1, colour);
                            case INK -> ink(figure, colour);
                            case ARROW, LINE -> line(mark, colour);
                            case RECTANGLE ->
                                stroked(
                                        new Rectangle(
                                                corner.getX() + line / 2,
                                                corner.getY() + line / 2,
                                                size.getX() - line,
                                                size.getY() - line),
                                        line,
                                        colour);
                            case ELLIPSE ->
                                stroked(
                                        new Ellipse(
                                                corner.getX() + size.getX() / 2,
                                                corner.getY() + size.getY() / 2,
                                                (size.getX() - line) / 2,
                                                (size.getY() - line) / 2),
                                        line,
                                        colour);
                            case NOTE -> noteIcon(corner.add(size.multiply(0.5)), colourOf(mark.colour()));
                            case TEXT_BOX ->
                                upright(
                                        figure,
                                        room -> words(mark.comment().text(), Math.max(1, figure.size()), room, colour));
                            case SIGNATURE ->
                                mark.picture()
                                        .map(picture -> upright(figure, room -> pictureOf(picture, room)))
                                        .orElse(null);
                            case SHAPE, OTHER -> null;
                        });
    }

    public Node of(PageStamp stamp) {
        return upright(stamp.figureOn(page), room -> {
            Text text = words(stamp.text(), stamp.size(), room, inkOf(0));
            text.setTextAlignment(List.of(TextAlignment.LEFT, TextAlignment.CENTER, TextAlignment.RIGHT)
                    .get(stamp.place().alignment()));
            return text;
        });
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

    private Node highlight(Mark mark) {
        Path shape = quadsOf(mark.figure());
        shape.setStroke(null);
        shape.setFill(colourOf(mark.colour()).deriveColor(0, 1, 1, dark ? HIGHLIGHT_ON_DARK : 1));
        return shape;
    }

    private Path quadsOf(Figure figure) {
        Path shape = new Path();
        figure.paths()
                .forEach(line -> trace(
                        shape,
                        Stream.of(0, 1, 3, 2, 0)
                                .map(corner -> at(line.get(corner % line.size())))
                                .toList()));
        return shape;
    }

    /** A rule along each line of text, at a fraction of the line's height above its bottom. */
    private Node ruled(Figure figure, double up, Color colour) {
        Group rules = new Group();
        for (List<Point> line : figure.paths()) {
            List<Point2D> corners = IntStream.range(0, 4)
                    .mapToObj(corner -> at(line.get(corner % line.size())))
                    .toList();
            Path rule = new Path();
            trace(
                    rule,
                    List.of(
                            corners.get(2).interpolate(corners.get(0), up),
                            corners.get(3).interpolate(corners.get(1), up)));
            rules.getChildren().add(stroked(rule, Math.max(0.5, corners.get(0).distance(corners.get(2)) / 14), colour));
        }
        return rules;
    }

    private Node ink(Figure figure, Color colour) {
        Path shape = new Path();
        figure.paths()
                .forEach(stroke -> trace(shape, stroke.stream().map(this::at).toList()));
        stroked(shape, figure.size(), colour).setStrokeLineCap(StrokeLineCap.ROUND);
        shape.setStrokeLineJoin(StrokeLineJoin.ROUND);
        return shape;
    }

    private Node line(Mark mark, Color colour) {
        Path shape = new Path();
        for (List<Point> ends : mark.figure().paths()) {
            Point2D tail = at(ends.get(0));
            Point2D tip = at(ends.get(ends.size() - 1));
            Point2D back = tail.subtract(tip)
                    .normalize()
                    .multiply(Math.max(6 * mark.figure().size(), 5));
            Point2D base = tip.add(back.multiply(0.87));
            trace(shape, List.of(tail, tip));
            if (mark.kind() == MarkKind.ARROW) {
                trace(
                        shape,
                        List.of(
                                base.add(-back.getY() / 2, back.getX() / 2),
                                tip,
                                base.add(back.getY() / 2, -back.getX() / 2)));
            }
        }
        return stroked(shape, mark.figure().size(), colour);
    }

    private static Node noteIcon(Point2D middle, Color colour) {
        Polygon bubble = new Polygon(1, 1, 19, 1, 19, 15, 10, 15, 5, 19.4, 5, 15, 1, 15);
        bubble.setFill(colour);
        Path lines = new Path(new MoveTo(4.4, 5.6), new HLineTo(15.6), new MoveTo(4.4, 10.4), new HLineTo(15.6));
        stroked(lines, Mark.NOTE_SIDE / 14, Color.BLACK).setStrokeLineCap(StrokeLineCap.ROUND);
        Group icon = new Group(bubble, lines);
        icon.setTranslateX(middle.getX() - Mark.NOTE_SIDE / 2);
        icon.setTranslateY(middle.getY() - Mark.NOTE_SIDE / 2);
        return icon;
    }

    /** Puts content into a figure's box, turned as the figure is. The function makes it for a size, with its corner at the origin. */
    private Node upright(Figure figure, Function<PageSize, Node> content) {
        Area box = figure.box();
        PageSize room = new Ruler(page).sizeOf(figure);
        Point2D middle = at(new Point(box.middleX(), box.middleY()));
        Group group = new Group(content.apply(room));
        group.getTransforms()
                .addAll(
                        new Translate(middle.getX(), middle.getY()),
                        new Rotate(-90.0 * figure.turn().quarterTurns()),
                        new Translate(-room.widthPoints() / 2, -room.heightPoints() / 2));
        return group;
    }

    private static Text words(String words, double size, PageSize room, Color colour) {
        Text text = textOf(words, size, Math.max(1, room.widthPoints() - 2 * PADDING));
        text.setFill(colour);
        text.getTransforms().addAll(new Translate(PADDING, PADDING), new Scale(size / LARGE, size / LARGE));
        return text;
    }

    private static Text textOf(String words, double size, double width) {
        Text text = new Text(words.replace("\t", "    "));
        text.setFont(font(LARGE));
        text.setTextOrigin(VPos.TOP);
        text.setWrappingWidth(width * LARGE / size);
        return text;
    }

    private Node pictureOf(PngFile picture, PageSize room) {
        ImageView view = new ImageView(Pictures.of(picture));
        view.setFitWidth(room.widthPoints());
        view.setFitHeight(room.heightPoints());
        view.setEffect(dark ? new ColorAdjust(0, 0, 0.8, 0) : null);
        return view;
    }

    @CanIgnoreReturnValue
    private static Shape stroked(Shape shape, double width, Color colour) {
        shape.setFill(null);
        shape.setStroke(colour);
        shape.setStrokeWidth(width);
        shape.setStrokeLineCap(StrokeLineCap.BUTT);
        return shape;
    }

    private static void trace(Path shape, List<Point2D> points) {
        for (int at = 0; at < points.size(); at++) {
            Point2D point = points.get(at);
            shape.getElements()
                    .add(at == 0 ? new MoveTo(point.getX(), point.getY()) : new LineTo(point.getX(), point.getY()));
        }
    }

    private Point2D at(Point point) {
        return new Point2D(point.x() * page.widthPoints(), point.y() * page.heightPoints());
    }
}
