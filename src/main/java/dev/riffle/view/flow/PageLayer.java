package dev.riffle.view.flow;

import java.util.List;
import javafx.scene.Node;

/** Nodes that lie over one page's pixels, such as highlights. The page is never drawn again for them. */
public interface PageLayer {
    /** The same ones for as long as the layer lives. */
    List<Node> nodes();

    /** Called during layout. The nodes' origin is the corner of the part that is shown. */
    void show(PageCell.Place place);
}
