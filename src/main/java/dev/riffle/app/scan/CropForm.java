package dev.riffle.app.scan;

import dev.riffle.app.dialogs.DropDown;
import dev.riffle.app.dialogs.Form;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.RangeField;
import dev.riffle.document.Document;
import dev.riffle.model.Page;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.geometry.Area;
import dev.riffle.view.flow.Appearance;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Asks which pages to crop, and to what. */
final class CropForm extends HBox {
    private enum Way {
        FRAME("The frame"),
        CONTENT("Page content"),
        NONE("Whole page (reset)");

        private final String title;

        Way(String title) {
            this.title = title;
        }
    }

    private static final double PREVIEW_SIDE = 420;

    private final Form form = new Form();
    private final Document document;

    /** {@code onEnd} runs once the user has chosen, and {@code toContent} then crops pages to their content. */
    CropForm(DocumentPane pane, Runnable onEnd, Consumer<Positions> toContent) {
        document = pane.document();
        Positions chosen = pane.selectedPages().orElseGet(() -> Positions.of(pane.position()));
        Page shown = document.pages().get(chosen.contains(pane.position()) ? pane.position() : chosen.first());
        CropFrame frame = new CropFrame(
                new Appearance(document),
                shown,
                Math.min(PREVIEW_SIDE, 0.4 * pane.node().getScene().getWidth()));
        boolean isAnyCropped = !document.workingCopy().draft().crops().isEmpty();
        DropDown<Way> way = new DropDown<>(
                Stream.of(Way.values())
                        .filter(each -> each != Way.NONE || isAnyCropped)
                        .toList(),
                each -> each.title);
        frame.areaProperty().subscribe(() -> way.setValue(Way.FRAME));
        RangeField pages = new RangeField(form, pane);
        pages.set(chosen);
        form.addField("Crop to", way);
        form.addHint(frame.areaProperty()
                .map(area -> area.isWhole() || area.size() == 0
                        ? "Drag a frame on the page."
                        : "The frame is "
                                + shown.cropped(Area.WHOLE).size().cropped(area).describe() + "."));
        form.addHint(
                "Cropping hides what is outside, and does not remove it from the file. To remove something, redact it.");
        form.finishWith("Crop", () -> {
            Positions positions = pages.positions();
            Area area = frame.areaProperty().get();
            switch (way.getValue()) {
                case FRAME -> {
                    if (area.isWhole() && !isAnyCropped) {
                        throw new IllegalArgumentException("first drag a frame on the page");
                    }
                    crop(positions, area);
                }
                case CONTENT -> toContent.accept(positions);
                case NONE -> crop(positions, Area.WHOLE);
            }
            onEnd.run();
        });
        StackPane desk = new StackPane(frame);
        desk.getStyleClass().add("desk");
        desk.setPadding(new Insets(10));
        VBox preview = new VBox(desk);
        preview.getStyleClass().add("print-preview");
        getStyleClass().add("print-form");
        getChildren().addAll(preview, form);
    }

    @Override
    public void requestFocus() {
        form.requestFocus();
    }

    /** The area is that of each page as it is seen. */
    private void crop(Positions positions, Area seen) {
        document.edit(new Edit.Crop(positions.stream()
                .mapToObj(document.pages()::get)
                .collect(Collectors.toMap(
                        page -> document.workingCopy().keyOf(page.id()).orElseThrow(),
                        page -> seen.turned(page.rotation().inverse())))));
    }
}
