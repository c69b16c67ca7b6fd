package dev.riffle.view.page;

import dev.riffle.model.Page;
import dev.riffle.model.Raster;
import dev.riffle.model.comments.Discussion;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.mark.Mark;
import dev.riffle.view.flow.Appearance;
import dev.riffle.view.flow.PageCell;
import dev.riffle.view.flow.PageLayer;
import dev.riffle.view.flow.Shapes;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.HLineTo;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.VLineTo;
import org.jspecify.annotations.Nullable;

/** A small speech bubble at each mark that has a comment which it does not show itself. */
final class CommentSigns implements PageLayer {
    /** In layout pixels. */
    private static final double SIDE = 11;

    private record Shown(PageCell.Place place, List<Discussion> discussions) {}

    private final Appearance appearance;
    private final Path signs = Shapes.empty("comment-signs");
    private @Nullable Shown shown;

    CommentSigns(Appearance appearance) {
        this.appearance = appearance;
    }

    @Override
    public List<Node> nodes() {
        return List.of(signs);
    }

    @Override
    public void show(PageCell.Place place) {
        List<Discussion> all = appearance.isPresenting()
                ? List.of()
                : appearance.document().marks().on(place.raster().page());
        Shown next = new Shown(place, all);
        if (!next.equals(shown) && !(all.isEmpty() && signs.getElements().isEmpty())) {
            shown = next;
            PageSize size = appearance
                    .document()
                    .pages()
                    .withId(place.raster().page())
                    .map(Page::sizeInFile)
                    .orElse(PageSize.LETTER);
            signs.getElements()
                    .setAll(all.stream()
                            .filter(found -> found.hasUnseenComment(size))
                            .flatMap(found -> signOf(found.mark(), place).stream())
                            .toList());
        }
    }

    /** At the top right of the mark, or of its first line of text. */
    private static List<PathElement> signOf(Mark mark, PageCell.Place place) {
        Raster raster = place.raster();
        Area seen = raster.toShown(
                mark.kind().isOnText()
                        ? mark.figure().parts().get(0).bounds()
                        : mark.figure().box());
        double x = (seen.right() * raster.width() - place.shown().x()) / place.scale();
        double y = (seen.top() * raster.height() - place.shown().y()) / place.scale();
        if (x < 0
                || y < 0
                || x > place.shown().width() / place.scale() + 1
                || y > place.shown().height() / place.scale()) {
            return List.of();
        }
        double left = Math.rint(x) - 2.5;
        double top = Math.rint(y) - 8.5;
        return List.of(
                new MoveTo(left, top),
                new HLineTo(left + SIDE),
                new VLineTo(top + SIDE - 3),
                new HLineTo(left + 3),
                new LineTo(left, top + SIDE),
                new ClosePath());
    }
}
