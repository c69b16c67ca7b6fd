package dev.riffle.view.page;

import dev.riffle.model.Page;
import dev.riffle.model.Pages;
import dev.riffle.view.flow.Appearance;
import dev.riffle.view.flow.PageFlow;
import dev.riffle.view.flow.PagePreview;
import dev.riffle.view.flow.Scroller;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** While the scroll bar is dragged: the page that it is at, as a thumbnail with its name and chapter. */
final class ScrubPreview extends VBox {
    // In layout pixels.
    private static final double WIDTH = 150;
    private static final double HEIGHT = 200;
    private static final double RIGHT_MARGIN = 20;
    private static final double END_MARGIN = 14;

    private final Appearance appearance;
    private final Label name = new Label();
    private final Label chapter = new Label();
    private final PagePreview preview;

    ScrubPreview(Appearance appearance) {
        this.appearance = appearance;
        preview = new PagePreview(appearance, appearance::look);
        preview.flow().setMinSize(WIDTH, HEIGHT);
        preview.flow().setPrefSize(WIDTH, HEIGHT);
        chapter.getStyleClass().add("chapter");
        chapter.setMaxWidth(WIDTH);
        chapter.setWrapText(true);
        getStyleClass().addAll("hover-card", "scrub-preview");
        getChildren().addAll(preview.flow(), name, chapter);
        setManaged(false);
        setMouseTransparent(true);
    }

    /** Shows the page at a position, next to the thumb of a flow's scroll bar. */
    void showBeside(PageFlow scrolled, int position) {
        fill(position);
        autosize();
        Scroller scroller = scrolled.scroller();
        double along = (double) scroller.view().y() / Math.max(1, scroller.rangeY());
        relocate(
                snapPositionX(scrolled.getWidth() - getWidth() - RIGHT_MARGIN),
                snapPositionY(END_MARGIN + along * (scrolled.getHeight() - getHeight() - 2 * END_MARGIN)));
        layout();
    }

    private void fill(int position) {
        Pages pages = appearance.pages();
        Page page = pages.get(position).named(pages.captionAt(position));
        preview.show(page);
        name.setText("Page " + page.label());
        chapter.setText(appearance
                .document()
                .outline()
                .get()
                .map(outline -> outline.chapters(appearance.document().pages()).floorEntry(position))
                .map(Map.Entry::getValue)
                .orElse(""));
        chapter.setManaged(!chapter.getText().isEmpty());
    }
}
