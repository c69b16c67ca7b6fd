package dev.riffle.model.mark;

import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Set;

/** Every kind of mark. An annotation is of the first that recognises it. */
public final class MarkKinds {
    public static final MarkKind HIGHLIGHT = new Highlight();
    public static final MarkKind UNDERLINE = new Rule("underline", "Underline", "Underline", 0.08);
    public static final MarkKind STRIKE_OUT = new Rule("strike_out", "Strike-out", "StrikeOut", 0.45);
    public static final MarkKind REDACTION = new ToRedact();
    public static final MarkKind NOTE = new Note();
    public static final MarkKind TEXT_BOX = new TextBox();
    public static final MarkKind INK = new Ink();
    public static final MarkKind RECTANGLE =
            new Frame("rectangle", "Rectangle", "Square", new Rectangle2D.Double(0, 0, 1, 1));
    public static final MarkKind ELLIPSE = new Frame("ellipse", "Ellipse", "Circle", new Ellipse2D.Double(0, 0, 1, 1));
    public static final MarkKind ARROW = new Line("arrow", "Arrow", List.of("None", "OpenArrow"));
    public static final MarkKind SIGNATURE =
            new PictureMark("signature", "Signature image", "PictureOfSignature", "SIGN", Tool.Gesture.SIGNATURE);
    public static final Dimension LENGTH = new Dimension("length", "Length", "Line", MarkKind.Form.LINE);
    public static final Dimension PATH_LENGTH =
            new Dimension("path_length", "Length", "PolyLine", MarkKind.Form.CORNERS);
    public static final Dimension AREA = new Dimension("area", "Area", "Polygon", MarkKind.Form.CORNERS);
    public static final MarkKind OTHER = new Foreign("other", "Annotation", Set.of());

    private static final List<MarkKind> ALL = List.of(
            HIGHLIGHT,
            UNDERLINE,
            STRIKE_OUT,
            new Squiggle(),
            REDACTION,
            NOTE,
            new Callout(),
            TEXT_BOX,
            LENGTH,
            PATH_LENGTH,
            AREA,
            INK,
            new Cloud(),
            RECTANGLE,
            ELLIPSE,
            ARROW,
            new Line("line", "Line", List.of()),
            new Foreign("shape", "Shape", Set.of("Polygon", "PolyLine", "Caret")),
            SIGNATURE,
            new RubberStamp("Approved", Colour.GREEN),
            new RubberStamp("Draft", Colour.RED),
            new RubberStamp("", Colour.RED),
            new PictureMark("stamp_picture", "Stamp", "Picture", "STAMP_PICTURE", Tool.Gesture.PICTURE),
            OTHER);

    private MarkKinds() {}

    public static List<MarkKind> all() {
        return ALL;
    }

    /** Throws {@link IllegalArgumentException} if there is none. */
    public static MarkKind named(String name) {
        return ALL.stream()
                .filter(kind -> kind.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no kind of mark is named " + name));
    }

    public static MarkKind of(MarkKind.Entries annotation) {
        return ALL.stream()
                .filter(kind -> kind.recognises(annotation))
                .findFirst()
                .orElse(OTHER);
    }
}
