package dev.riffle.view.page;

import dev.riffle.document.render.Viewport;
import dev.riffle.model.Target;
import dev.riffle.model.layout.Layouts;
import dev.riffle.model.layout.PageLayout;
import dev.riffle.view.flow.Appearance;
import dev.riffle.view.flow.Navigator;
import dev.riffle.view.flow.PageFlow;
import dev.riffle.view.flow.PageNode;
import javafx.scene.layout.StackPane;

/** A small window onto the place that a link leads to. It is a flow of its own, so it is drawn and cancelled like any page. */
final class LinkPreview extends StackPane {
    private static final double WIDTH = 620;
    private static final double HEIGHT = 230;

    private final Navigator navigator;

    LinkPreview(Appearance appearance) {
        PageFlow flow = new PageFlow(
                appearance,
                Viewport.Kind.PAGES,
                (pages, width, height, scale) -> Layouts.column(
                        pages,
                        Layouts.rasters(pages, size -> width * scale / size.widthPoints(), appearance.look()),
                        new PageLayout.Spacing(0, (int) (6 * scale), 0)),
                () -> new PageNode(appearance));
        flow.setLooksAhead(false);
        navigator = new Navigator(appearance.document(), flow);
        getStyleClass().add("link-preview");
        getChildren().add(flow);
        setPrefSize(WIDTH, HEIGHT);
    }

    void show(Target.Destination place) {
        navigator.goTo(place);
    }
}
