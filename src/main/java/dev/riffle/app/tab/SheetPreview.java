package dev.riffle.app.tab;

import dev.riffle.model.Look;
import dev.riffle.model.Page;
import dev.riffle.model.Pages;
import dev.riffle.model.PrintLayout;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.view.Buttons;
import dev.riffle.view.flow.Appearance;
import dev.riffle.view.flow.PagePreview;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.feather.Feather;

/** Some pages of a document in a dialog, one at a time, by themselves or as they would be printed. */
public final class SheetPreview extends VBox {
    private final double side;

    private final PagePreview preview;
    private final Pane paper;
    private final Label caption = new Label();
    private final Button previous = Buttons.icon(Feather.CHEVRON_LEFT, "Previous sheet", () -> step(-1));
    private final Button next = Buttons.icon(Feather.CHEVRON_RIGHT, "Next sheet", () -> step(1));
    private List<Page> pages = List.of();
    private Optional<PrintLayout> layout = Optional.empty();
    private int sheet;

    /** {@code side} is the paper's longer one, in layout pixels. */
    public SheetPreview(Appearance appearance, Look look, double side) {
        this.side = side;

        preview = new PagePreview(appearance, () -> look);
        preview.flow().setManaged(false);
        paper = new Pane(preview.flow());
        paper.getStyleClass().add("paper");
        paper.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        StackPane desk = new StackPane(paper);
        desk.getStyleClass().add("desk");
        desk.setMinSize(side + 20, side + 20);
        getStyleClass().add("print-preview");
        List.of(previous, next).forEach(button -> button.setFocusTraversable(true));
        getChildren().addAll(desk, new HBox(previous, caption, next));
    }

    /** {@code chosen} must not be empty. */
    public void show(List<Page> chosen, Optional<PrintLayout> onPaper) {
        sheet = chosen.size() == pages.size() ? sheet : 0;
        pages = chosen;
        layout = onPaper;
        step(0);
    }

    /** For a wide page the preview turns the paper and not the page, so that it can be read. */
    public void step(int by) {
        sheet += by;
        Page page = pages.get(sheet);
        PageSize whole = layout.map(known -> PrintLayout.turnOf(page.size()).turn(known.paper()))
                .orElse(page.size());
        double factor = layout.map(known -> known.scaleOf(page.size())).orElse(1.0);
        PageSize outer = whole.scaled(whole.scaleToFit(side, side));
        PageSize inner = page.size().scaled(factor * whole.scaleToFit(side, side));
        paper.setPrefSize(outer.widthPoints(), outer.heightPoints());
        paper.setClip(new Rectangle(outer.widthPoints(), outer.heightPoints()));
        preview.flow()
                .resizeRelocate(
                        Math.rint((outer.widthPoints() - inner.widthPoints()) / 2),
                        Math.rint((outer.heightPoints() - inner.heightPoints()) / 2),
                        Math.rint(inner.widthPoints()),
                        Math.rint(inner.heightPoints()));
        preview.show(page);
        preview.flow().requestLayout();
        boolean cut = inner.widthPoints() > outer.widthPoints() + 1 || inner.heightPoints() > outer.heightPoints() + 1;
        caption.setText(Pages.numberAt(sheet) + " of " + pages.size()
                + (layout.isPresent() ? ", at " + Math.round(100 * factor) + "%" : "") + (cut ? ", cut off" : ""));
        previous.setDisable(sheet == 0);
        next.setDisable(sheet == pages.size() - 1);
    }
}
