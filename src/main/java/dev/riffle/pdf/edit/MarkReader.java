package dev.riffle.pdf.edit;

import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkInPoints;
import dev.riffle.model.mark.MarkKind;
import dev.riffle.pdf.marks.MarkProperties;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.MarkFlags;
import dev.riffle.pdf.objects.PageFrame;
import dev.riffle.pdf.objects.Viewports;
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

    private static final Set<String> NO_MARKS = Set.of("Link", "Popup", "Widget", "");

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
        MarkKind kind = MarkProperties.kindOf(annotation);
        MarkInPoints drawn = MarkProperties.inPoints(annotation, kind);
        String words = drawn.comment().replaceAll("\\R", "\n");
        return new Mark(
                index,
                kind,
                figureOf(annotation, kind, drawn),
                MarkProperties.rgb(MarkProperties.colourOf(annotation)),
                new Comment(
                        words.substring(0, Math.min(words.length(), Comment.LONGEST)),
                        annotation.getString(COSName.T, ""),
                        Stream.of(COSName.M, COSName.CREATION_DATE)
                                .map(annotation::getDate)
                                .filter(Objects::nonNull)
                                .findFirst()
                                .map(Calendar::toInstant),
                        parentOf(annotation),
                        Optional.of(Cos.textOf(annotation.getDictionaryObject(COSName.STATE))
                                        .equals("Completed"))
                                .filter(any -> Cos.textOf(annotation.getDictionaryObject("StateModel"))
                                        .equals("Review"))),
                "",
                Optional.empty(),
                drawn.style().with(Viewports.scaleOf(annotation, frame.unit())));
    }

    private OptionalLong parentOf(COSDictionary annotation) {
        Integer parent = indexes.get(annotation.getDictionaryObject(COSName.IRT));
        return parent == null || annotation.getNameAsString(COSName.RT, "R").equals("Group")
                ? OptionalLong.empty()
                : OptionalLong.of(parent);
    }

    private Figure figureOf(COSDictionary annotation, MarkKind kind, MarkInPoints drawn) {
        double points = frame.unit() * drawn.size();
        List<List<Point>> paths = drawn.paths().stream()
                .map(path -> path.stream()
                        .map(point -> frame.toShown(point.x(), point.y()))
                        .toList())
                .toList();
        Rotation turn = frame.turnFor(annotation.getInt(COSName.ROTATE, 0));
        if (!paths.isEmpty()
                && !kind.isText()
                && paths.stream().mapToInt(List::size).sum() <= Figure.MOST_POINTS) {
            return Figure.along(paths, points).withTurn(kind.hasIntent() ? turn : Rotation.NONE);
        }
        Rectangle2D box = drawn.box();
        if (!MarkFlags.turnsWithItsPage(annotation)) {
            box = unrotated(frame.rotation(), box).createTransformedShape(box).getBounds2D();
        }
        return new Figure(frame.toShown(box), kind.isText() ? paths : List.of(), points, turn);
    }

    /** An annotation that does not turn with its page hangs from its top left corner. */
    public static AffineTransform unrotated(Rotation page, Rectangle2D rectangle) {
        return AffineTransform.getQuadrantRotateInstance(page.quarterTurns(), rectangle.getMinX(), rectangle.getMaxY());
    }
}
