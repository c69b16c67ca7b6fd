package dev.riffle.view.form;

import dev.riffle.document.form.DocumentForm;
import dev.riffle.model.FieldValue;
import dev.riffle.model.Look;
import dev.riffle.model.PageId;
import dev.riffle.model.form.Field;
import dev.riffle.view.flow.PagePlace;
import dev.riffle.view.flow.Shapes;
import dev.riffle.view.page.PageView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;

/** Shows which fields can be filled in. It also covers a field that has a new value, until its page has been drawn with it. */
final class FieldTints {
    private final PageView view;
    private final DocumentForm form;
    private final Path usual = Shapes.empty("field-tint");
    private final Path uncalculated = Shapes.empty("uncalculated-tint");
    private final Path arrows = Shapes.empty("field-arrow");
    private final Group covers = new Group();

    /** The values that the pixels of the pages in view were last drawn with. */
    private Map<PageId, List<FieldValue>> drawn = Map.of();

    FieldTints(PageView view) {
        this.view = view;
        form = view.document().form();
        covers.setAutoSizeChildren(false);
        Group all = new Group(covers, usual, uncalculated, arrows);
        all.setManaged(false);
        all.setMouseTransparent(true);
        all.visibleProperty().bind(view.appearance().presentingProperty().not());
        view.floating().add(0, all);
        all.applyCss();
    }

    /** While the form is in flux, a total that has no value yet is about to get one, and is left as it was drawn. */
    void place(boolean inFlux) {
        List<PathElement> arrowOnes = new ArrayList<>();
        Map<PageId, List<FieldValue>> now = new HashMap<>();
        List<PathElement> usualOnes = new ArrayList<>();
        List<PathElement> uncalculatedOnes = new ArrayList<>();
        covers.getChildren().clear();
        for (PagePlace place : PagePlace.inView(view.flow())) {
            PageId page = place.page().id();
            List<FieldValue> values = place.page().edits().values();
            List<FieldValue> shown = view.flow().isSharp(page) ? values : drawn.getOrDefault(page, values);
            now.put(page, shown);
            Set<String> changed =
                    values.equals(shown) ? Set.of() : namesThatDiffer(Set.copyOf(values), Set.copyOf(shown));
            for (DocumentForm.Slot slot : form.on(page)) {
                Rectangle2D box = place.toView(slot.widget().area());
                boolean awaited = inFlux
                        && slot.field().isUncalculated()
                        && changed.contains(slot.field().name());
                if (changed.contains(slot.field().name()) && slot.field().holdsAValue() && !awaited) {
                    cover(place, slot);
                }
                if (slot.takesKeyboard()
                        && slot.field().kind() != Field.Kind.BUTTON
                        && !(inFlux
                                && slot.field().isUncalculated()
                                && slot.field().value().items().isEmpty())
                        && box.intersects(0, 0, view.getWidth(), view.getHeight())) {
                    (slot.field().isUncalculated() ? uncalculatedOnes : usualOnes)
                            .addAll(Shapes.rectangle(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY()));
                    if (slot.field().kind() == Field.Kind.COMBO) {
                        arrowOnes.addAll(arrowIn(box));
                    }
                }
            }
        }
        drawn = now;
        usual.getElements().setAll(usualOnes);
        uncalculated.getElements().setAll(uncalculatedOnes);
        arrows.getElements().setAll(arrowOnes);
    }

    private static Set<String> namesThatDiffer(Set<FieldValue> one, Set<FieldValue> other) {
        return Stream.concat(one.stream(), other.stream())
                .filter(value -> !one.contains(value) || !other.contains(value))
                .map(FieldValue::name)
                .collect(Collectors.toSet());
    }

    private static List<PathElement> arrowIn(Rectangle2D box) {
        double half = Math.min(Math.min(box.getHeight(), box.getWidth()) / 4, 6);
        double x = box.getMaxX() - 2 * half;
        double y = box.getMinY() + box.getHeight() / 2 - half / 2;
        return List.of(new MoveTo(x - half, y), new LineTo(x + half, y), new LineTo(x, y + half), new ClosePath());
    }

    private void cover(PagePlace place, DocumentForm.Slot slot) {
        Field field = slot.field();
        Label cover = new Label(
                field.isBox() ? (field.value().text().equals(slot.widget().state()) ? "✓" : "") : field.shown());
        cover.getStyleClass().add("field-cover");
        cover.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("dark"), place.raster().look() == Look.DARK);
        cover.setWrapText(field.has(Field.Trait.MULTI_LINE));
        cover.setTextOverrun(OverrunStyle.CLIP);
        cover.setAlignment(
                field.isBox()
                        ? Pos.CENTER
                        : field.has(Field.Trait.MULTI_LINE) ? Pos.TOP_LEFT : FieldControl.alignmentOf(slot));
        cover.fontProperty().bind(new SimpleObjectProperty<>(FieldControl.fontOf(slot, place)));
        covers.getChildren().add(cover);
        cover.applyCss();
        place.cover(cover, slot.widget().area(), slot.widget().turn());
        cover.layout();
    }
}
