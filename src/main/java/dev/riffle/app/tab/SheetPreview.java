package dev.riffle.app.tab;

import dev.riffle.model.Look;
import dev.riffle.model.Page;
import dev.riffle.model.Pages;
import dev.riffle.model.PrintLayout;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.view.Buttons;
import dev.riffle.view.flow.Appearance;
import dev.riffle.view.flow.PageFlow;
import dev.riffle.view.flow.PagePreview;
import dev.riffle.view.page.OverlayTiles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.feather.Feather;

/** Some pages of a document in a dialog, a sheet at a time, by themselves or as they would be printed. */
public final class SheetPreview extends VBox {
    /** With a dialog's margins, in layout pixels. */
    private static final double ROOM_FOR_A_FORM = 460;

    private final Appearance appearance;
    private final OverlayTiles overlay;
    private final double side;
    private final IntegerProperty shown = new SimpleIntegerProperty();
    private final List<PagePreview> previews = new ArrayList<>();
    private final Pane paper = new Pane();
    private final Label caption = new Label();
    private final Button previous =
            Buttons.icon(Feather.CHEVRON_LEFT, "Previous sheet", () -> shown.set(shown.get() - 1));
    private final Button next = Buttons.icon(Feather.CHEVRON_RIGHT, "Next sheet", () -> shown.set(shown.get() + 1));
    private List<Page> pages = List.of();
    private List<PrintLayout.Sheet> sheets = List.of();
    private Look look = Look.NORMAL;

    /** {@code side} is the paper's longer one, in layout pixels. */
    public SheetPreview(Appearance appearance, double side) {
        this.appearance = appearance;
        this.side = side;
        overlay = new OverlayTiles(appearance.document());
        paper.getStyleClass().add("paper");
        paper.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        StackPane desk = new StackPane(paper);
        desk.getStyleClass().add("desk");
        desk.setMinSize(side + 20, side + 20);
        shown.subscribe(this::refresh);
        getStyleClass().add("print-preview");
        List.of(previous, next).forEach(button -> button.setFocusTraversable(true));
        getChildren().addAll(desk, new HBox(previous, caption, next));
    }

    /** Leaves all of a narrow window to the form beside it. */
    public void makeWayForForm() {
        visibleProperty()
                .bind(sceneProperty()
                        .flatMap(Scene::widthProperty)
                        .map(width -> width.doubleValue() >= side + ROOM_FOR_A_FORM)
                        .orElse(true));
        managedProperty().bind(visibleProperty());
    }

    public void setOverlaid(boolean overlaid) {
        overlay.setOn(overlaid);
    }

    /** Each page by itself. There must be one. */
    public void show(List<Page> chosen) {
        show(
                chosen,
                IntStream.range(0, chosen.size())
                        .mapToObj(at -> new PrintLayout.Sheet(
                                chosen.get(at).size(), Rotation.NONE, List.of(new PrintLayout.Cell(at, Area.WHOLE, 1))))
                        .toList());
    }

    /** The preview turns the paper where the printer turns the pages, so that they can be read. */
    public void show(List<Page> chosen, PrintLayout layout) {
        look = layout.options().look();
        previews.clear();
        show(chosen, layout.sheetsFor(chosen.stream().map(Page::size).toList()));
    }

    /** The index of the one that is shown. */
    public IntegerProperty sheetProperty() {
        return shown;
    }

    private void refresh() {
        if (shown.get() >= sheets.size()) {
            return;
        }
        PrintLayout.Sheet sheet = sheets.get(shown.get());
        PageSize size = sheet.size().scaled(sheet.size().scaleToFit(side, side));
        paper.setPrefSize(size.widthPoints(), size.heightPoints());
        paper.setClip(new Rectangle(size.widthPoints(), size.heightPoints()));
        while (previews.size() < sheet.cells().size()) {
            previews.add(new PagePreview(appearance, () -> look, overlay));
            previews.get(previews.size() - 1).flow().refreshOn(OverlayTiles.EVENTS);
        }
        paper.getChildren()
                .setAll(previews.subList(0, sheet.cells().size()).stream()
                        .map(PagePreview::flow)
                        .toList());
        for (int at = 0; at < sheet.cells().size(); at++) {
            Area area = sheet.cells().get(at).area();
            PageFlow flow = previews.get(at).flow();
            flow.setManaged(false);
            flow.resizeRelocate(
                    Math.rint(area.left() * size.widthPoints()),
                    Math.rint(area.top() * size.heightPoints()),
                    Math.rint(area.width() * size.widthPoints()),
                    Math.rint(area.height() * size.heightPoints()));
            previews.get(at).show(pages.get(sheet.cells().get(at).index()));
            flow.requestLayout();
        }
        caption.setText(Pages.numberAt(shown.get()) + " of " + sheets.size()
                + sheet.cells().stream()
                        .filter(any -> look.isForPaper())
                        .findFirst()
                        .map(cell -> ", at " + Math.round(100 * cell.scale()) + "%"
                                + (Area.WHOLE.contains(cell.area().inset(0.002)) ? "" : ", cut off"))
                        .orElse(""));
        previous.setDisable(shown.get() == 0);
        next.setDisable(shown.get() == sheets.size() - 1);
    }

    private void show(List<Page> chosen, List<PrintLayout.Sheet> laidOut) {
        boolean startsAnew = !sheets.isEmpty() && laidOut.size() != sheets.size();
        pages = chosen;
        sheets = laidOut;
        shown.set(startsAnew ? 0 : shown.get());
        refresh();
    }
}
