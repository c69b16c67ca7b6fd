package dev.riffle.app.edit;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.document.Document;
import dev.riffle.model.Look;
import dev.riffle.model.Page;
import dev.riffle.model.Pages;
import dev.riffle.model.edit.Numbering;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.view.flow.Appearance;
import dev.riffle.view.flow.PagePreview;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** One page at a time, with a stamp that is not yet the document's. */
final class StampPreview extends VBox {
    /** In layout pixels. */
    private static final double SIDE = 400;

    private final Pages pages;
    private final Appearance appearance;
    private final PagePreview preview;
    private final Label caption = new Label();
    private int position;

    StampPreview(Document document, int position) {
        this.position = position;
        pages = document.pages();
        appearance = new Appearance(document);
        preview = new PagePreview(appearance, Look.NORMAL);
        StackPane desk = new StackPane(preview.flow());
        desk.getStyleClass().add("desk");
        desk.setMinSize(SIDE + 20, SIDE + 20);
        getStyleClass().add("print-preview");
        getChildren()
                .addAll(
                        desk,
                        new HBox(
                                Commands.iconButton(Action.PREVIOUS_PAGE, () -> step(-1)),
                                caption,
                                Commands.iconButton(Action.NEXT_PAGE, () -> step(1))));
        step(0);
    }

    void show(Optional<Numbering.Stamps> stamps) {
        appearance.preview(stamps);
        preview.flow().requestLayout();
    }

    private void step(int by) {
        position = pages.clamp(position + by);
        Page page = pages.get(position);
        PageSize size = page.size().scaled(page.size().scaleToFit(SIDE, SIDE));
        preview.flow().setPrefSize(Math.rint(size.widthPoints()), Math.rint(size.heightPoints()));
        preview.flow().setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        preview.show(page);
        caption.setText(Pages.numberAt(position) + " of " + pages.count());
    }
}
