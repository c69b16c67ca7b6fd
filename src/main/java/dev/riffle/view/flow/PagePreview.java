package dev.riffle.view.flow;

import dev.riffle.document.render.Viewport;
import dev.riffle.model.Look;
import dev.riffle.model.Page;
import dev.riffle.model.Pages;
import dev.riffle.model.layout.Layouts;
import dev.riffle.model.layout.PageLayout;
import dev.riffle.model.layout.Spread;
import java.util.List;
import java.util.function.Supplier;

/** One page, scaled to fit. It is a {@link PageFlow}, so it is drawn and cancelled like any other page. */
public final class PagePreview {

    private final PageFlow flow;
    private Pages shown = Pages.NONE;

    public PagePreview(Appearance appearance, Supplier<Look> look) {
        this(appearance, look, appearance.document().renderer()::drawn);
    }

    public PagePreview(Appearance appearance, Supplier<Look> look, Tiles source) {
        flow = new PageFlow(
                appearance,
                () -> shown,
                Viewport.Kind.THUMBNAILS,
                (pages, width, height, scale) -> Layouts.spreads(
                        pages,
                        Layouts.rasters(pages, size -> size.scaleToFit(width * scale, height * scale), look.get()),
                        new PageLayout.Spacing(0, 0, 0),
                        Spread.ONE,
                        false,
                        (int) (height * scale)),
                () -> new PageNode(appearance, source, List.of()));
        flow.setSource(source);
        flow.setMouseTransparent(true);
    }

    /** The caller gives it its size. */
    public PageFlow flow() {
        return flow;
    }

    public void show(Page page) {
        if (shown.count() == 0 || !shown.get(0).equals(page)) {
            shown = new Pages(List.of(page));
            flow.requestLayout();
        }
    }
}
