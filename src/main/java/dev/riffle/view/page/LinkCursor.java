package dev.riffle.view.page;

import dev.riffle.model.Target;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.text.PageDetails;
import dev.riffle.view.flow.Navigator;
import dev.riffle.view.flow.PageFlow;
import dev.riffle.view.flow.PagePlace;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** Reaches the current page's links and notes without a mouse. */
final class LinkCursor {
    private final PageFlow flow;
    private final Navigator navigator;
    private final Hover hover;
    private final Consumer<Target> follow;

    /** The link or note that was stepped to last. It is the cursor only for as long as the hover shows it. */
    private @Nullable Object reached;

    LinkCursor(PageFlow flow, Navigator navigator, Hover hover, Consumer<Target> follow) {
        this.flow = flow;
        this.navigator = navigator;
        this.hover = hover;
        this.follow = follow;
    }

    void step(int direction) {
        int position = navigator.position();
        navigator.reveal(position, details -> {
            List<Object> stops = Stream.<Object>concat(details.links().stream(), details.notes().stream())
                    .sorted(Comparator.comparingLong(
                                    stop -> Math.round(areaOf(stop).middleY() * 100))
                            .thenComparingDouble(stop -> areaOf(stop).left()))
                    .toList();
            if (stops.isEmpty()) {
                return Optional.empty();
            }
            int at = stops.indexOf(reached);
            Object next = stops.get(Math.floorMod(at < 0 ? Math.min(0, direction) : at + direction, stops.size()));
            reached = next;
            // Shown after the scroll, since scrolling hides the hover.
            Platform.runLater(() -> show(position, next));
            return Optional.of(areaOf(next));
        });
    }

    /** Enter follows the link that is shown. */
    void handle(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER && reached instanceof PageDetails.Link link && hover.isShowing(link)) {
            event.consume();
            hover.hide();
            follow.accept(link.target());
        }
    }

    private void show(int position, Object stop) {
        if (position >= flow.scroller().layout().pages().count()) {
            return;
        }
        Rectangle2D spot = PagePlace.at(flow, position).toView(areaOf(stop));
        Point2D point = new Point2D(spot.getMinX() + spot.getWidth() / 2, spot.getMinY() + spot.getHeight() / 2);
        if (stop instanceof PageDetails.Link link) {
            hover.show(link, point);
        } else {
            hover.show((PageDetails.Note) stop, point);
        }
        hover.outline(new Rectangle(spot.getMinX(), spot.getMinY(), spot.getWidth(), spot.getHeight()));
    }

    private static Area areaOf(Object stop) {
        return stop instanceof PageDetails.Link link ? link.area() : ((PageDetails.Note) stop).area();
    }
}
