package dev.riffle.view.mark;

import dev.riffle.model.mark.Colour;
import dev.riffle.model.mark.MarkKind;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.view.Buttons;
import dev.riffle.view.flow.MarkPainter;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.shape.Circle;
import org.kordamp.ikonli.feather.Feather;

/** A dot for each usual colour, a palette for the others, and a menu of sizes, as far as a kind of mark has them. It never takes the keyboard. The size that is chosen is that for a usual sheet. */
public final class StyleChooser extends HBox {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
    private static final double RADIUS = 7;

    private final Map<Colour, Button> dots = new EnumMap<>(Colour.class);
    private final Button other;
    private final Button size;
    private int current;
    private double times = 1;
    private MarkKind kind = MarkKinds.OTHER;

    public StyleChooser(IntConsumer onColour, DoubleConsumer onSize) {
        for (Colour colour : Colour.values()) {
            Button dot = Buttons.icon(new Circle(RADIUS), colour.title, "", () -> onColour.accept(colour.of(kind)));
            dot.getStyleClass().add("swatch");
            dots.put(colour, dot);
        }
        other = Buttons.icon(Feather.DROPLET, "More colours", () -> showPalette(onColour));
        other.getStyleClass().add("swatch");
        size = Buttons.icon(null, "Size", "", () -> showSizes(onSize));
        size.getStyleClass().add("size");
        getStyleClass().add("style-chooser");
    }

    /** On a large sheet, the sizes on offer are so many times larger. */
    public void show(MarkKind next, int colour, double points, double timesLarger) {
        times = timesLarger;
        if (kind != next) {
            kind = next;
            getChildren()
                    .setAll(
                            kind.hasColour()
                                    ? Stream.concat(dots.values().stream(), Stream.of(other))
                                            .toList()
                                    : List.of());
            if (!kind.sizes().isEmpty()) {
                getChildren().add(size);
            }
        }
        dots.forEach((each, dot) -> {
            ((Circle) dot.getGraphic()).setFill(MarkPainter.colourOf(each.of(kind)));
            dot.pseudoClassStateChanged(CURRENT, each.of(kind) == colour);
        });
        current = colour;
        other.pseudoClassStateChanged(CURRENT, Colour.giving(colour, kind).isEmpty());
        size.setText(describe(points));
    }

    /** The picker is there only for its palette, since it takes long to load. */
    private void showPalette(IntConsumer onColour) {
        ColorPicker picker = new ColorPicker(MarkPainter.colourOf(current));
        picker.setManaged(false);
        picker.setOpacity(0);
        picker.setMouseTransparent(true);
        picker.setFocusTraversable(false);
        picker.resizeRelocate(other.getLayoutX(), 0, other.getWidth(), getHeight());
        picker.valueProperty()
                .subscribe(() -> onColour.accept(
                        Integer.decode(picker.getValue().toString().substring(0, "0xrrggbb".length()))));
        getChildren().removeIf(ColorPicker.class::isInstance);
        getChildren().add(picker);
        picker.applyCss();
        picker.show();
    }

    private void showSizes(DoubleConsumer onSize) {
        ContextMenu menu = new ContextMenu();
        for (double points : kind.sizes()) {
            MenuItem item = new MenuItem(describe(times * points));
            item.setOnAction(event -> onSize.accept(points));
            menu.getItems().add(item);
        }
        menu.show(size, Side.BOTTOM, 0, 0);
    }

    private static String describe(double points) {
        return BigDecimal.valueOf(Math.round(points * 10), 1)
                        .stripTrailingZeros()
                        .toPlainString() + " pt";
    }
}
