package dev.riffle.view.flow;

import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Dimension2D;
import javafx.geometry.VPos;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** The letters of marks on screen, which are as wide as those that a saved file gets. */
public final class MarkFont {
    private static final List<String> FAMILIES = List.of("Liberation Sans", "Arial", "SansSerif");

    /** Text is laid out this large and scaled down, since small sizes are fitted to pixels. */
    static final double LARGE = 100;

    private MarkFont() {}

    public static Font font(double size) {
        return FAMILIES.stream()
                .map(family -> Font.font(family, size))
                .filter(font -> FAMILIES.contains(font.getFamily()))
                .findFirst()
                .orElse(Font.font(size));
    }

    /** The room that a text takes at a font size, in points. It is wrapped to the width, unless that is 0. */
    public static Dimension2D measure(String words, double size, double width) {
        Bounds bounds = textOf(words, size, width).getLayoutBounds();
        return new Dimension2D(bounds.getWidth() * size / LARGE, bounds.getHeight() * size / LARGE);
    }

    /** At the size {@link #LARGE}. */
    static Text textOf(String words, double size, double width) {
        Text text = new Text(words.replace("\t", "    "));
        text.setFont(font(LARGE));
        text.setTextOrigin(VPos.TOP);
        text.setWrappingWidth(width * LARGE / size);
        return text;
    }
}
