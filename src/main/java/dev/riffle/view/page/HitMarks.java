package dev.riffle.view.page;

import dev.riffle.document.text.SearchResults;
import dev.riffle.model.layout.PageLayout;
import dev.riffle.view.flow.Shapes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.shape.HLineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import org.jspecify.annotations.Nullable;

/** Ticks beside a flow's scroll bar, at the pages that have hits. */
final class HitMarks {
    private static final double WIDTH = 12;
    private static final double THICKNESS = 2;

    private record Basis(SearchResults results, int total, PageLayout layout, double height) {}

    private final Path node = Shapes.empty("hit-marks");
    private @Nullable Basis basis;

    Node node() {
        return node;
    }

    void show(SearchResults results, PageLayout layout, double width, double height) {
        node.setLayoutX(width - WIDTH - 1);
        Basis now = new Basis(results, results.total(), layout, height);
        if (now.equals(basis)) {
            return;
        }
        basis = now;
        List<PathElement> ticks = new ArrayList<>();
        IntStream.range(0, results.total() == 0 ? 0 : layout.pages().count())
                .filter(position -> results.hitsOn(position) > 0)
                .mapToObj(layout::box)
                .mapToInt(page -> (int) ((page.y() + page.height() / 2.0) / layout.height() * (height / THICKNESS - 1)))
                .distinct()
                .forEach(slot -> ticks.addAll(List.of(new MoveTo(0, slot * THICKNESS + 1), new HLineTo(WIDTH))));
        node.getElements().setAll(ticks);
    }
}
