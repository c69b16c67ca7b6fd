package dev.riffle.view;

import dev.riffle.pipeline.OpenDocument;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;

/** A small page with its name beneath. It is {@code :current} while the page view is on that page. */
final class ThumbnailCell extends PageCell {
    /** The room for the name, in layout pixels. */
    static final int CAPTION = 28;

    private static final int CAPTION_OVERHANG = 14;
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    private final OpenDocument document;
    private final PageView pageView;
    private final Sheet sheet;
    private final Label name = new Label();
    private int position;

    ThumbnailCell(OpenDocument document, PageView pageView) {
        this.document = document;
        this.pageView = pageView;
        this.sheet = new Sheet(document);
        sheet.setManaged(false);
        name.setManaged(false);
        getChildren().addAll(sheet, name);
        getStyleClass().add("thumbnail");
        setAccessibleRole(AccessibleRole.LIST_ITEM);
        setOnMousePressed(event -> {
            if (event.isPrimaryButtonDown()) {
                pageView.goTo(position);
            }
        });
    }

    @Override
    void show(Place place) {
        position = place.position();
        pseudoClassStateChanged(CURRENT, position == pageView.getPosition());
        sheet.resize(getWidth(), getHeight());
        sheet.show(place);

        name.setText(document.state().pages().nameAt(position));
        double width = snapSizeX(Math.min(name.prefWidth(-1), Math.max(getWidth(), 80) + 2 * CAPTION_OVERHANG));
        double height = snapSizeY(name.prefHeight(-1));
        name.resizeRelocate(
                snapPositionX((getWidth() - width) / 2),
                snapPositionY(getHeight() + CAPTION - height - 3),
                width,
                height);
    }

    @Override
    void clear() {
        sheet.clear();
    }
}
