package dev.riffle.view.flow;

import static java.util.Objects.requireNonNull;

import dev.riffle.model.Look;
import dev.riffle.model.PageStamp;
import dev.riffle.model.Raster;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKind;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.effect.BlendMode;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;

/** Marks over a page's pixels, for which the page is never drawn again. */
public final class MarkLayer {
    private record Shown(
            List<Mark> marks, Optional<PageStamp> stamp, PageSize size, Look look, Area crop, Rotation rotation) {}

    private final Group highlights = new Group();

    /** JavaFX does not blend a node that it also clips. */
    private final Group blended = new Group(highlights);

    private final Group others = new Group();
    private final Affine toView = new Affine();
    private IdentityHashMap<Mark, Node> nodes = new IdentityHashMap<>();
    private @Nullable Shown shown;

    public MarkLayer() {
        for (Group group : List.of(blended, others)) {
            group.setManaged(false);
            group.setMouseTransparent(true);
            group.getTransforms().add(toView);
            group.getStyleClass().add("marks");
        }
    }

    /** They must have the same parent as the page's pixels, since highlights are blended with those. */
    public List<Node> nodes() {
        return List.of(blended, others);
    }

    /** The size is that of the page as its file shows it. The corner is that of the page as it is turned, in layout pixels. */
    public void show(
            List<Mark> marks, Optional<PageStamp> stamp, PageSize size, Raster raster, Point2D corner, double scale) {
        Shown next = new Shown(marks, stamp, size, raster.look(), raster.crop(), raster.rotation());
        if (!next.equals(shown)) {
            if (shown != null
                    && (!shown.size().equals(size)
                            || shown.look() != next.look()
                            || shown.rotation() != next.rotation())) {
                nodes.clear();
            }
            shown = next;
            fill(next);
        }
        PageSize turned = raster.rotation().turn(size.cropped(raster.crop()));
        Affine place = new Affine();
        place.appendTranslation(corner.getX(), corner.getY());
        place.appendScale(
                raster.width() / scale / turned.widthPoints(), raster.height() / scale / turned.heightPoints());
        place.appendTranslation(turned.widthPoints() / 2, turned.heightPoints() / 2);
        place.appendRotation(90.0 * raster.rotation().quarterTurns());
        place.appendTranslation(
                -size.widthPoints() * raster.crop().middleX(),
                -size.heightPoints() * raster.crop().middleY());
        toView.setToTransform(place);
    }

    private void fill(Shown next) {
        MarkPainter shapes = new MarkPainter(next.size(), next.look());
        IdentityHashMap<Mark, Node> kept = new IdentityHashMap<>();
        List<Node> beneath = new ArrayList<>();
        List<Node> above = new ArrayList<>();
        next.stamp().map(shapes::of).ifPresent(above::add);
        for (Mark mark : next.marks()) {
            Node node = nodes.containsKey(mark) ? requireNonNull(nodes.get(mark)) : shapes.of(mark);
            kept.put(mark, node);
            (mark.kind().multiplies() ? beneath : above).add(node);
            if (mark.kind().form() == MarkKind.Form.ICON) {
                node.setRotate(-90.0 * next.rotation().quarterTurns());
            }
        }
        nodes = kept;
        highlights.getChildren().setAll(beneath);
        others.getChildren().setAll(above);
        others.setClip(above.isEmpty() ? null : clipOf(next));
        highlights.setClip(beneath.isEmpty() || next.crop().isWhole() ? null : clipOf(next));
        blended.setBlendMode(beneath.isEmpty() || next.look() == Look.DARK ? null : BlendMode.MULTIPLY);
    }

    private static Rectangle clipOf(Shown page) {
        double width = page.size().widthPoints();
        double height = page.size().heightPoints();
        Area crop = page.crop();
        return new Rectangle(crop.left() * width, crop.top() * height, crop.width() * width, crop.height() * height);
    }
}
