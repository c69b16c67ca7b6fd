package dev.riffle.view.flow;

import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import javafx.scene.layout.Region;

/** The node for one visible page of a {@link PageFlow}, which reuses it for another page when that one scrolls away. */
public abstract class PageCell extends Region {
    /**
     * Where a page is. Only the part that is on screen, and a little more, gets nodes: a page at high zoom is larger
     * than JavaFX can draw.
     *
     * @param shown that part, in the raster's pixels
     * @param visible the part that is really on screen
     * @param scale device pixels a layout pixel
     * @param skipsPreview whether it will be gone again before a stretched thumbnail could be painted
     */
    public record Place(
            int position, String name, Raster raster, Rect shown, Rect visible, double scale, boolean skipsPreview) {}

    /** Called during layout, after the cell has been moved to the corner of the shown part and given its size. */
    public abstract void show(Place place);

    /** Lets go of the page. */
    public abstract void clear();
}
