package dev.riffle.view.flow;

import dev.riffle.document.render.Viewport;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.scene.Group;
import javafx.scene.Node;

/** The cells of a {@link PageFlow}: one for each visible page, and a few spare ones for the pages that come next. */
final class CellPool {
    private final int mostSpare;
    private final Supplier<PageCell> newCell;
    private final Group node = new Group();
    private final Map<Integer, PageCell> inUse = new HashMap<>();
    private final Deque<PageCell> spare = new ArrayDeque<>();

    /** JavaFX holds on to the last images of a hidden node, so only thumbnails, whose images are small, are kept as spares. */
    CellPool(Supplier<PageCell> newCell, Viewport.Kind kind) {
        this.mostSpare = kind == Viewport.Kind.THUMBNAILS ? 8 : 0;
        this.newCell = newCell;
        node.setManaged(false);
        node.setAutoSizeChildren(false);
    }

    Node node() {
        return node;
    }

    /** Gives each of the positions, which are in order, a cell to fill, and takes all other cells off the screen. */
    void keepOnly(int[] positions, BiConsumer<Integer, PageCell> fill) {
        inUse.entrySet().removeIf(entry -> {
            boolean gone = Arrays.binarySearch(positions, entry.getKey()) < 0;
            if (gone) {
                entry.getValue().clear();
                spare.push(entry.getValue());
            }
            return gone;
        });
        for (int position : positions) {
            fill.accept(position, inUse.computeIfAbsent(position, unused -> take()));
        }
        spare.forEach(cell -> cell.setVisible(false));
        while (spare.size() > mostSpare) {
            node.getChildren().remove(spare.pop());
        }
    }

    private PageCell take() {
        if (!spare.isEmpty()) {
            return spare.pop();
        }
        PageCell cell = newCell.get();
        cell.setManaged(false);
        node.getChildren().add(cell);
        // This runs during layout, when JavaFX has already applied this frame's CSS.
        cell.applyCss();
        return cell;
    }
}
