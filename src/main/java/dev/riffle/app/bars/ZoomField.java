package dev.riffle.app.bars;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Menus;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.Tabs;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.model.layout.Zoom;
import dev.riffle.view.Buttons;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Shows the zoom and takes a typed one. Its arrow has the usual choices. */
final class ZoomField extends HBox {
    private static final List<Double> CHOICES = List.of(0.25, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 4.0, 16.0, 64.0);

    private final Tabs tabs;
    private final BarField field;

    ZoomField(WindowContext window) {
        tabs = window.tabs();
        field = new BarField(tabs, this::zoom);
        field.shownProperty()
                .bind(tabs.currentProperty()
                        .flatMap(pane -> pane.pageView().zoom().factorProperty())
                        .map(factor -> percent(factor.doubleValue()))
                        .orElse(""));
        Buttons.describe(field, "Zoom level", Action.TYPE_ZOOM::keyText);
        window.on(Action.TYPE_ZOOM, pane -> {
            pane.showOverview(false);
            field.edit();
        });
        Button arrow = Menus.dropDown(
                Feather.CHEVRON_DOWN,
                "Choose a zoom",
                () -> Menus.separated(List.of(
                        Menus.itemsOf(
                                window.commands(),
                                Action.FIT_WIDTH,
                                Action.FIT_PAGE,
                                Action.ZOOM_TO_AREA,
                                Action.TRIM_MARGINS),
                        CHOICES.stream().map(this::choice).toList())));
        disableProperty()
                .bind(tabs.currentProperty()
                        .flatMap(DocumentPane::inOverviewProperty)
                        .orElse(false));
        getStyleClass().add("zoom-field");
        getChildren().addAll(field, arrow);
    }

    private boolean zoom(String typed) {
        Optional<Zoom.Fixed> zoom = Zoom.Fixed.parse(typed);
        zoom.ifPresent(this::use);
        return zoom.isPresent();
    }

    private MenuItem choice(double factor) {
        MenuItem item = new MenuItem(percent(factor));
        item.setOnAction(event -> use(new Zoom.Fixed(factor)));
        return item;
    }

    private void use(Zoom zoom) {
        tabs.current().ifPresent(pane -> pane.pageView().zoom().set(zoom));
    }

    private static String percent(double factor) {
        return Math.round(factor * 100) + "%";
    }
}
