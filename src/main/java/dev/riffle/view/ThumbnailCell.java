package dev.riffle.view;

import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;

/** A small page with its name beneath. It is {@code :current} while the page view is on that page. */
final class ThumbnailCell extends PageCell {
    /** The room for the name, in layout pixels. */
    static final int CAPTION = 28;

    private static final int CAPTION_OVERHANG = 14;
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    private final PageView pageView;
    private final Sheet sheet;
    private final Label name = new Label();
    private final Label hits = new Label();
    private int position;

    ThumbnailCell(PageView pageView) {
        this.pageView = pageView;
        this.sheet = new Sheet(pageView.appearance());
        hits.getStyleClass().add("hit-count");
        hits.setManaged(false);
        name.getStyleClass().add("caption");
        sheet.setManaged(false);
        name.setManaged(false);
        getChildren().addAll(sheet, name, hits);
        getStyleClass().add("thumbnail");
        setAccessibleRole(AccessibleRole.LIST_ITEM);
        setOnMousePressed(event -> {
            if (event.isPrimaryButtonDown()) {
                pageView.navigator().leapTo(position);
            }
        });
    }

    @Override
    void show(Place place) {
        position = place.position();
        pseudoClassStateChanged(CURRENT, position == pageView.navigator().position());
        sheet.resize(getWidth(), getHeight());
        sheet.show(place);

        int count = pageView.search().results().hitsOn(position);
        hits.setVisible(count > 0);
        if (count > 0) {
            hits.setText(Integer.toString(count));
            hits.autosize();
            hits.relocate(snapPositionX(getWidth() - hits.getWidth() + 6), -6);
        }

        name.setText(pageView.appearance().pages().nameAt(position));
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
