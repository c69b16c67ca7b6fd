package dev.riffle.view.flow;

import dev.riffle.document.Document;
import dev.riffle.document.render.DrawnTile;
import dev.riffle.document.render.RenderProblem;
import dev.riffle.model.Look;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.PageStamp;
import dev.riffle.model.Rect;
import dev.riffle.model.Tile;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.mark.Mark;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import org.jspecify.annotations.Nullable;

/**
 * A page as paper with the best pixels at hand: a slow render's partial picture, a stretched thumbnail, the last zoom
 * level, and over these the sharp tiles. While any are missing it is {@code :waiting}, {@code :stopped} or {@code :failed}.
 */
public final class PageNode extends PageCell {
    private static final PseudoClass WAITING = PseudoClass.getPseudoClass("waiting");
    private static final PseudoClass STOPPED = PseudoClass.getPseudoClass("stopped");
    private static final PseudoClass FAILED = PseudoClass.getPseudoClass("failed");
    private static final PseudoClass DARK = PseudoClass.getPseudoClass("dark");

    private final Appearance appearance;
    private final Document document;
    private final Tiles source;
    private final List<PageLayer> layers;
    private final TileLayer tiles = new TileLayer();

    /** What was on screen when the page was last sharp. Held here, since the cache may drop it during a zoom. */
    private List<DrawnTile> lastSharp = List.of();

    private @Nullable MarkLayer marks;
    private @Nullable Place place;
    private @Nullable RenderProblem problem;
    private @Nullable ProblemNotice notice;

    public PageNode(Appearance appearance) {
        this(appearance, List.of());
    }

    /** Later layers lie over earlier ones. */
    public PageNode(Appearance appearance, List<PageLayer> layers) {
        this(appearance, appearance.document().renderer()::drawn, layers);
    }

    public PageNode(Appearance appearance, Tiles source, List<PageLayer> layers) {
        this.source = source;
        this.appearance = appearance;
        this.document = appearance.document();
        this.layers = layers;
        // Programs that embed Riffle style it by this name.
        getStyleClass().add("sheet");
        getChildren().add(tiles.node());
        layers.forEach(layer -> getChildren().addAll(layer.nodes()));
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setOnMouseClicked(event -> {
            if (problem instanceof RenderProblem.Stopped) {
                retry();
            }
        });
    }

    @Override
    public void show(Place next) {
        setAccessibleText("Page " + next.name());
        pseudoClassStateChanged(DARK, next.raster().look() == Look.DARK);
        place = next;
        List<Tile> wanted = next.raster().tilesIn(next.visible());
        Map<Boolean, List<DrawnTile>> atHand = wanted.stream()
                .flatMap(tile -> source.drawn(tile).stream())
                .collect(Collectors.partitioningBy(DrawnTile::finished));
        List<DrawnTile> sharp = atHand.getOrDefault(true, List.of());
        boolean complete = sharp.size() == wanted.size();

        showProblem(
                complete
                        ? null
                        : pagesFor(next)
                                .flatMap(page -> document.renderer().problem(page).stream())
                                .findFirst()
                                .orElse(null));
        pseudoClassStateChanged(WAITING, !complete && problem == null);
        if (complete) {
            lastSharp = sharp;
            tiles.show(sharp, next, next.visible());
            showMarks(next, false);
        } else {
            showIncomplete(next, wanted, sharp, atHand.getOrDefault(false, List.of()));
        }
        layers.forEach(layer -> layer.show(next));
        placeNotice(next);
    }

    /** Fills the gaps between the sharp tiles with whatever else there is of the page, the worst at the bottom. */
    private void showIncomplete(Place next, List<Tile> wanted, List<DrawnTile> sharp, List<DrawnTile> partial) {
        PageId page = next.raster().page();
        Set<DrawnTile> pieces = new LinkedHashSet<>(partial);
        document.renderer().preview(page).stream()
                .filter(drawn -> !next.skipsPreview()
                        && drawn.tile().raster().look() == next.raster().look())
                .forEach(pieces::add);
        lastSharp.stream()
                .filter(drawn -> mayStandIn(drawn.tile().raster().page(), page))
                .forEach(pieces::add);
        pieces.removeIf(
                drawn -> drawn.tile().raster().rotation() != next.raster().rotation()
                        || !drawn.tile().raster().crop().equals(next.raster().crop()));
        pieces.removeAll(sharp);
        pieces.addAll(sharp);
        List<Rect> missing = new ArrayList<>(wanted.stream().map(Tile::area).toList());
        sharp.forEach(drawn -> missing.remove(drawn.tile().area()));
        tiles.show(pieces, next, Rect.around(missing));
        showMarks(
                next,
                pieces.stream()
                        .anyMatch(drawn -> !drawn.tile()
                                .raster()
                                .edits()
                                .equals(next.raster().edits())));
    }

    /** New marks are always shown as shapes. Changed marks of the file are too, while pixels from before the change stand in. */
    private void showMarks(Place at, boolean pixelsAreOld) {
        PageId page = at.raster().page();
        List<Mark> all = at.raster().look() == Look.PRINT_WITHOUT_COMMENTS
                ? List.of()
                : document.workingCopy().editsOf(page).marks();
        Optional<PageStamp> stamp = appearance.stampOf(page);
        if (marks == null && all.isEmpty() && stamp.isEmpty()) {
            return;
        }
        if (marks == null) {
            marks = new MarkLayer();
            getChildren().addAll(1, marks.nodes());
        }
        marks.show(
                all.stream()
                        .filter(mark -> (mark.isNew() || pixelsAreOld) && !appearance.isLifted(page, mark))
                        .toList(),
                stamp,
                document.pages().withId(page).map(Page::sizeInFile).orElse(PageSize.LETTER),
                at.raster(),
                new Point2D(-at.shown().x() / at.scale(), -at.shown().y() / at.scale()),
                at.scale());
    }

    /** After a reload, the last version of a page stands in for it, but only while the new one is really coming. */
    private boolean mayStandIn(PageId old, PageId page) {
        return old.equals(page)
                || (problem == null
                        && old.index() == page.index()
                        && old.version() < page.version()
                        && document.pages().positionOf(old).isEmpty()
                        && !document.hasUnsavedEdits());
    }

    @Override
    public void clear() {
        place = null;
        lastSharp = List.of();
        tiles.clear();
        Optional.ofNullable(marks).map(MarkLayer::nodes).ifPresent(getChildren()::removeAll);
        marks = null;
        showProblem(null);
        pseudoClassStateChanged(WAITING, false);
    }

    private void retry() {
        if (place != null) {
            pagesFor(place).forEach(document::retry);
        }
    }

    private Stream<PageId> pagesFor(Place at) {
        return source.partsOf(new Tile(at.raster(), at.visible())).stream()
                .map(part -> part.raster().page());
    }

    private void showProblem(@Nullable RenderProblem next) {
        if (Objects.equals(problem, next)) {
            return;
        }
        problem = next;
        pseudoClassStateChanged(STOPPED, next instanceof RenderProblem.Stopped);
        pseudoClassStateChanged(FAILED, next instanceof RenderProblem.Failed);
        getChildren().remove(notice);
        notice = next == null ? null : new ProblemNotice(next, this::retry);
        if (notice != null) {
            getChildren().add(notice);
        }
    }

    private void placeNotice(Place at) {
        if (notice != null) {
            Rect visible = at.visible();
            notice.centreIn(
                    (visible.x() - at.shown().x()) / at.scale(),
                    (visible.y() - at.shown().y()) / at.scale(),
                    visible.width() / at.scale(),
                    visible.height() / at.scale());
        }
    }
}
