package dev.riffle.model.mark;

import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Rotation;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * What the mouse does on the pages.
 *
 * @param name that of its action
 * @param kind whose colour and size it uses
 * @param stays whether it stays in use. Otherwise what it has made is selected.
 */
public record Tool(String name, MarkKind kind, Gesture gesture, boolean stays, Placing placing) {
    public enum Gesture {
        NONE,
        OVER_TEXT,
        DRAG,
        PEN,
        ERASER,
        CLICK,
        /** A click, after which the comment is typed. */
        CLICK_AND_WRITE,
        /** A click, once a signature has been chosen. */
        SIGNATURE,
        /** A click, once a picture file has been chosen. */
        PICTURE
    }

    /** For a tool that is clicked with. */
    public interface Placing {
        /** Gives a mark its figure. It has its colour, its size and any picture already. */
        Mark place(Mark blank, Click click);
    }

    /** A point of a page that is shown turned so far. */
    public record Click(Ruler ruler, Rotation turn, Point at) {
        /** A figure of so many points around it, upright as the page is shown, and within the page. */
        Figure box(double width, double height, double size) {
            PageSize room = turn.turn(ruler.page());
            double scale = Math.min(1, new PageSize(width, height).scaleToFit(room.widthPoints(), room.heightPoints()));
            return Figure.filling(
                    ruler.around(at, scale * width, scale * height, turn).onPage(), size, turn);
        }
    }

    public static final Tool SELECT = of("SELECT", MarkKinds.OTHER, Gesture.NONE, true);

    private static final List<Tool> ALL = Stream.concat(
                    Stream.of(SELECT), MarkKinds.all().stream().flatMap(kind -> kind.tools().stream()))
            .toList();

    public static List<Tool> all() {
        return ALL;
    }

    public static Tool named(String name) {
        return ALL.stream().filter(tool -> tool.name.equals(name)).findFirst().orElseThrow();
    }

    static Tool of(String name, MarkKind kind, Gesture gesture, boolean stays) {
        return new Tool(name, kind, gesture, stays, (blank, click) -> blank);
    }

    /** One that has its kind's name. */
    static Tool of(MarkKind kind, Gesture gesture, Placing placing) {
        return new Tool(kind.name().toUpperCase(Locale.ROOT), kind, gesture, gesture == Gesture.OVER_TEXT, placing);
    }

    static Tool of(MarkKind kind, Gesture gesture) {
        return of(kind, gesture, (blank, click) -> blank);
    }
}
