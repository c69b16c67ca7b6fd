package dev.riffle.app.print;

import dev.riffle.document.Document;
import dev.riffle.model.Look;
import dev.riffle.model.Page;
import dev.riffle.model.Pages;
import dev.riffle.model.PrintLayout;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.view.Buttons;
import dev.riffle.view.flow.Appearance;
import dev.riffle.view.flow.PagePreview;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One sheet of a print job at a time. */
final class PrintPreview extends VBox {
    /** In layout pixels, of the paper's longer side. */
    private static final double SIDE = 320;

    private final Document document;
    private final PagePreview preview;
    private final Pane paper;
    private final Label caption = new Label();
    private final Button previous = stepButton(Feather.CHEVRON_LEFT, "Previous sheet", -1);
    private final Button next = stepButton(Feather.CHEVRON_RIGHT, "Next sheet", 1);
    private List<Integer> positions = List.of();
    private PrintLayout layout = new PrintLayout(PageSize.LETTER, true);
    private int sheet;

    PrintPreview(Document document) {
        this.document = document;
        preview = new PagePreview(new Appearance(document), Look.PRINT);
        preview.flow().setManaged(false);
        paper = new Pane(preview.flow());
        paper.getStyleClass().add("paper");
        paper.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        StackPane desk = new StackPane(paper);
        desk.getStyleClass().add("desk");
        desk.setMinSize(SIDE + 20, SIDE + 20);
        getStyleClass().add("print-preview");
        getChildren().addAll(desk, new HBox(previous, caption, next));
    }

    /** {@code chosen} must not be empty. */
    void show(List<Integer> chosen, PrintLayout onPaper) {
        sheet = chosen.equals(positions) ? sheet : 0;
        positions = chosen;
        layout = onPaper;
        step(0);
    }

    /** For a wide page the preview turns the paper and not the page, so that it can be read. */
    private void step(int by) {
        sheet += by;
        Page page = document.pages().get(document.pages().clamp(positions.get(sheet)));
        double scale = layout.paper().scaleToFit(SIDE, SIDE);
        PageSize outer = PrintLayout.turnOf(page.size()).turn(layout.paper()).scaled(scale);
        PageSize inner = page.size().scaled(scale * layout.scaleOf(page.size()));
        paper.setPrefSize(outer.widthPoints(), outer.heightPoints());
        paper.setClip(new Rectangle(outer.widthPoints(), outer.heightPoints()));
        preview.flow()
                .resizeRelocate(
                        Math.rint((outer.widthPoints() - inner.widthPoints()) / 2),
                        Math.rint((outer.heightPoints() - inner.heightPoints()) / 2),
                        Math.rint(inner.widthPoints()),
                        Math.rint(inner.heightPoints()));
        preview.show(page);
        boolean cut = inner.widthPoints() > outer.widthPoints() + 1 || inner.heightPoints() > outer.heightPoints() + 1;
        caption.setText(Pages.numberAt(sheet) + " of " + positions.size() + ", at "
                + Math.round(100 * layout.scaleOf(page.size())) + "%" + (cut ? ", cut off" : ""));
        previous.setDisable(sheet == 0);
        next.setDisable(sheet == positions.size() - 1);
    }

    private Button stepButton(Feather icon, String name, int by) {
        Button button = Buttons.icon(new FontIcon(icon));
        button.setFocusTraversable(true);
        button.setAccessibleText(name);
        button.setOnAction(event -> step(by));
        return button;
    }
}
