package dev.riffle.app.mark;

import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.mark.Ruler;
import dev.riffle.view.flow.MarkPainter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.geometry.Bounds;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontPosture;
import javafx.scene.text.Text;
import javafx.scene.transform.Scale;

/** A strip of paper with one signature on it: drawn with the mouse, a typed name, or a picture. */
final class SignaturePad extends Pane {
    // In layout pixels.
    private static final double WIDTH = 520;
    private static final double HEIGHT = 170;
    private static final double MARGIN = 16;
    private static final double PEN = 2.6;

    private static final double SHARPNESS = 2;
    private static final int LONGEST_STROKE = 8000;
    private static final List<String> HANDS =
            List.of("Segoe Script", "Snell Roundhand", "Z003", "URW Chancery L", "TeX Gyre Chorus");

    private final Group ink = new Group();
    private final List<Point> stroke = new ArrayList<>();
    private final Color colour = MarkPainter.colourOf(0x10246E);
    private Polyline line = new Polyline();

    SignaturePad(Runnable onDrawn) {
        Label prompt = new Label("Draw here");
        prompt.relocate(MARGIN, HEIGHT - 2 * MARGIN);
        prompt.visibleProperty().bind(Bindings.isEmpty(ink.getChildren()));
        getChildren().addAll(prompt, ink);
        getStyleClass().add("signature-pad");
        setAccessibleText("Your signature");
        setMinSize(WIDTH, HEIGHT);
        setMaxSize(WIDTH, HEIGHT);
        setOnMousePressed(event -> {
            onDrawn.run();
            ink.getChildren().removeIf(node -> !(node instanceof Polyline));
            line = new Polyline();
            line.setStroke(colour);
            line.setStrokeWidth(PEN);
            line.setStrokeLineCap(StrokeLineCap.ROUND);
            line.setStrokeLineJoin(StrokeLineJoin.ROUND);
            ink.getChildren().add(line);
            stroke.clear();
            reach(event.getX() - 0.1, event.getY());
            reach(event.getX(), event.getY());
        });
        setOnMouseDragged(event -> reach(event.getX(), event.getY()));
        setOnMouseReleased(event -> {
            List<Point> smooth = new Ruler(new PageSize(WIDTH, HEIGHT)).smoothed(List.copyOf(stroke), 1);
            line.getPoints()
                    .setAll(smooth.stream()
                            .flatMap(point -> Stream.of(point.x() * WIDTH, point.y() * HEIGHT))
                            .toList());
        });
    }

    boolean isBlank() {
        return ink.getChildren().isEmpty();
    }

    void clear() {
        ink.getChildren().clear();
    }

    /** Shows a name in a handwriting font, if the system has one with its letters. */
    void write(String name) {
        Text text = new Text(name.strip());
        text.setFill(colour);
        text.setFont(HANDS.stream()
                .filter(hand -> name.chars().allMatch(letter -> letter < 0x180)
                        && Font.getFamilies().contains(hand))
                .map(hand -> Font.font(hand, HEIGHT / 2))
                .findFirst()
                .orElse(Font.font("Serif", FontPosture.ITALIC, HEIGHT / 2.5)));
        clear();
        if (!name.isBlank()) {
            fit(text, 1);
        }
    }

    void show(Image picture) {
        fit(new ImageView(picture), Double.MAX_VALUE);
    }

    /** For a photograph that lies on its side. */
    void turn() {
        ink.getChildren().stream().filter(ImageView.class::isInstance).findAny().ifPresent(picture -> {
            picture.setRotate(picture.getRotate() + 90);
            fit(picture, Double.MAX_VALUE);
        });
    }

    /** The signature on a transparent background, at a higher resolution than on screen. */
    Image picture() {
        SnapshotParameters parameters = new SnapshotParameters();
        parameters.setFill(Color.TRANSPARENT);
        parameters.setTransform(new Scale(SHARPNESS, SHARPNESS));
        return ink.snapshot(parameters, null);
    }

    private void fit(Node node, double largest) {
        node.setScaleX(1);
        node.setScaleY(1);
        Bounds taken = node.getBoundsInParent();
        double scale = Math.min(
                largest, Math.min((WIDTH - 2 * MARGIN) / taken.getWidth(), (HEIGHT - 2 * MARGIN) / taken.getHeight()));
        node.setScaleX(scale);
        node.setScaleY(scale);
        node.relocate(
                (WIDTH - node.getLayoutBounds().getWidth()) / 2,
                (HEIGHT - node.getLayoutBounds().getHeight()) / 2);
        ink.getChildren().setAll(node);
    }

    private void reach(double x, double y) {
        if (stroke.size() < LONGEST_STROKE) {
            Point point = new Point(Math.max(0, Math.min(x / WIDTH, 1)), Math.max(0, Math.min(y / HEIGHT, 1)));
            stroke.add(point);
            line.getPoints().addAll(point.x() * WIDTH, point.y() * HEIGHT);
        }
    }
}
