package dev.riffle.pdf.edit;

import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKind;
import dev.riffle.pdf.marks.MarkProperties;
import dev.riffle.pdf.marks.TextStyle;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.MarkFlags;
import dev.riffle.pdf.objects.PageFrame;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Calendar;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Reads what Riffle understands of a page's annotations. */
public final class MarkReader {
    /** The name of the stamps that Riffle makes of signatures. */
    static final String SIGNATURE = "PictureOfSignature";

    private static final Set<String> NO_MARKS = Set.of("Link", "Popup", "Widget", "");
    private static final double USUAL_FONT_SIZE = 12;

    private final PageFrame frame;
    private final List<COSBase> annotations;
    private final IdentityHashMap<COSBase, Integer> indexes = new IdentityHashMap<>();

    public MarkReader(COSDictionary page) {
        frame = new PageFrame(page);
        annotations = Cos.items(page, COSName.ANNOTS);
        IntStream.range(0, annotations.size()).forEach(index -> indexes.putIfAbsent(annotations.get(index), index));
    }

    /** Those that are shown, and the replies to them. */
    public List<Mark> all() {
        return IntStream.range(0, annotations.size())
                .filter(index -> annotations.get(index) instanceof COSDictionary annotation
                        && !NO_MARKS.contains(annotation.getNameAsString(COSName.SUBTYPE, ""))
                        && (MarkFlags.isOnScreen(annotation)
                                || parentOf(annotation).isPresent()))
                .limit(Mark.MOST_ON_PAGE)
                .mapToObj(this::at)
                .toList();
    }

    Mark at(int index) {
        COSDictionary annotation = (COSDictionary) annotations.get(index);
        MarkKind kind = kindOf(annotation);
        String words = MarkProperties.wordsOf(annotation).replaceAll("\\R", "\n");
        return new Mark(
                index,
                kind,
                figureOf(annotation, kind),
                rgb(
                        kind == MarkKind.TEXT_BOX
                                ? TextStyle.of(annotation).components()
                                : MarkProperties.colourOf(annotation)),
                new Comment(
                        words.substring(0, Math.min(words.length(), Comment.LONGEST)),
                        annotation.getString(COSName.T, ""),
                        Stream.of(COSName.M, COSName.CREATION_DATE)
                                .map(annotation::getDate)
                                .filter(Objects::nonNull)
                                .findFirst()
                                .map(Calendar::toInstant),
                        parentOf(annotation)),
                "",
                Optional.empty());
    }

    private OptionalLong parentOf(COSDictionary annotation) {
        Integer parent = indexes.get(annotation.getDictionaryObject(COSName.IRT));
        return parent == null || annotation.getNameAsString(COSName.RT, "R").equals("Group")
                ? OptionalLong.empty()
                : OptionalLong.of(parent);
    }

    private static MarkKind kindOf(COSDictionary annotation) {
        return switch (annotation.getNameAsString(COSName.SUBTYPE, "")) {
            case "Highlight" -> MarkKind.HIGHLIGHT;
            case "Underline" -> MarkKind.UNDERLINE;
            case "StrikeOut" -> MarkKind.STRIKE_OUT;
            case "Squiggly" -> MarkKind.SQUIGGLY;
            case "Redact" -> MarkKind.REDACTION;
            case "Text" -> MarkKind.NOTE;
            case "FreeText" -> MarkKind.TEXT_BOX;
            case "Ink" -> MarkKind.INK;
            case "Square" -> MarkKind.RECTANGLE;
            case "Circle" -> MarkKind.ELLIPSE;
            case "Line" ->
                Cos.items(annotation, COSName.LE).stream()
                                .anyMatch(end -> Cos.textOf(end).endsWith("Arrow"))
                        ? MarkKind.ARROW
                        : MarkKind.LINE;
            case "Polygon", "PolyLine", "Caret" -> MarkKind.SHAPE;
            default -> SIGNATURE.equals(annotation.getNameAsString(COSName.NAME)) ? MarkKind.SIGNATURE : MarkKind.OTHER;
        };
    }

    private Figure figureOf(COSDictionary annotation, MarkKind kind) {
        double size = kind == MarkKind.TEXT_BOX ? TextStyle.of(annotation).size() : MarkProperties.widthOf(annotation);
        double points = frame.unit() * (kind == MarkKind.TEXT_BOX && size == 0 ? USUAL_FONT_SIZE : size);
        List<List<Point>> paths = pathsOf(annotation, kind).stream()
                .filter(path -> !path.isEmpty())
                .toList();
        if (!paths.isEmpty() && paths.stream().mapToInt(List::size).sum() <= Figure.MOST_POINTS) {
            return Figure.along(paths, points);
        }
        Rectangle2D box = MarkProperties.boxOf(annotation);
        if (!MarkFlags.turnsWithItsPage(annotation)) {
            box = unrotated(frame.rotation(), box).createTransformedShape(box).getBounds2D();
        }
        return Figure.filling(frame.toShown(box), points, frame.turnFor(annotation.getInt(COSName.ROTATE, 0)));
    }

    /** An annotation that does not turn with its page hangs from its top left corner. */
    public static AffineTransform unrotated(Rotation page, Rectangle2D rectangle) {
        return AffineTransform.getQuadrantRotateInstance(page.quarterTurns(), rectangle.getMinX(), rectangle.getMaxY());
    }

    private List<List<Point>> pathsOf(COSDictionary annotation, MarkKind kind) {
        if (kind.isOnText()) {
            List<Point> corners = frame.toShown(annotation.getDictionaryObject(COSName.QUADPOINTS));
            return IntStream.range(0, corners.size() / 4)
                    .mapToObj(line -> corners.subList(4 * line, 4 * line + 4))
                    .toList();
        }
        if (kind.isLine()) {
            return Stream.of(frame.toShown(annotation.getDictionaryObject(COSName.L)))
                    .filter(ends -> ends.size() == 2)
                    .toList();
        }
        return kind == MarkKind.INK
                ? Cos.items(annotation, COSName.INKLIST).stream()
                        .map(frame::toShown)
                        .toList()
                : List.of();
    }

    private static int rgb(double[] colour) {
        int rgb = 0;
        for (int at = 0; at < 3; at++) {
            double part = colour.length == 4 ? (1 - colour[at]) * (1 - colour[3]) : colour[colour.length == 3 ? at : 0];
            rgb = rgb << 8 | (int) Math.round(255 * Math.max(0, Math.min(part, 1)));
        }
        return rgb;
    }
}
