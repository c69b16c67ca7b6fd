package dev.riffle.pdf.edit;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Callout;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKind;
import dev.riffle.pdf.marks.MarkProperties;
import dev.riffle.pdf.marks.TextStyle;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.MarkFlags;
import dev.riffle.pdf.objects.PageFrame;
import dev.riffle.pdf.objects.Viewports;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.GregorianCalendar;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSBoolean;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/** Writes the edits to one page's marks. Of an annotation that the file has, only what was changed is touched. */
final class MarkWriter {
    private static final List<COSName> POINTS = List.of(COSName.QUADPOINTS, COSName.L, COSName.VERTICES, COSName.CL);
    private static final COSName APPLES_COPY = COSName.getPDFName("AAPL:AKExtras");
    private static final COSDictionary NO_FORM = new COSDictionary();

    /** Points that differ by less than this part of the page differ only by rounding. */
    private static final double SAME = 1e-4;

    private final COSDictionary page;
    private final Rotation pageTurn;
    private final Touched touched;
    private final Appearances appearances;
    private final PageFrame frame;
    private final MarkReader reader;
    private final List<COSBase> ofFile;
    private final IdentityHashMap<COSBase, List<COSDictionary>> popupsByParent = new IdentityHashMap<>();
    private final Map<Long, COSDictionary> made = new LinkedHashMap<>();

    /** The turn is one that the page is to get on top of its own. */
    MarkWriter(COSDictionary page, Rotation pageTurn, Touched touched, Appearances appearances) {
        this.page = page;
        this.pageTurn = pageTurn;
        this.touched = touched;
        this.appearances = appearances;
        frame = new PageFrame(page);
        reader = new MarkReader(page);
        ofFile = Cos.items(page, COSName.ANNOTS);
        for (COSDictionary annotation : Cos.dictionaries(page, COSName.ANNOTS)) {
            if (COSName.POPUP.equals(annotation.getCOSName(COSName.SUBTYPE))) {
                popupsByParent
                        .computeIfAbsent(annotation.getDictionaryObject(COSName.PARENT), first -> new ArrayList<>())
                        .add(annotation);
            }
        }
    }

    /** New marks are added after the page's own annotations, which keep their indexes. */
    void put(List<Mark> marks) throws IOException {
        marks.stream().filter(Mark::isNew).forEach(mark -> made.put(mark.id(), new COSDictionary()));
        for (Mark mark : marks) {
            if (mark.isNew()) {
                create(annotationOf(mark.id()), mark);
            } else {
                change(touched.addAnnotation(annotationOf(mark.id()), page), reader.at((int) mark.id()), mark);
            }
        }
        if (!made.isEmpty()) {
            COSArray all = new COSArray();
            Optional.ofNullable(page.getCOSArray(COSName.ANNOTS)).ifPresent(own -> own.forEach(all::add));
            made.values().forEach(annotation -> all.add(new COSObject(annotation)));
            touched.add(page).setItem(COSName.ANNOTS, all);
        }
    }

    /** The annotations that go with some marks: each one's own, and its pop-up. */
    Set<COSBase> annotationsOf(List<Long> ids) throws IOException {
        Set<COSBase> all = Cos.identitySet();
        for (long id : ids) {
            all.add(annotationOf(id));
            all.addAll(popupsOf(annotationOf(id)));
        }
        return all;
    }

    /** An annotation may name its pop-up, or the pop-up may name its parent. */
    private List<COSDictionary> popupsOf(COSDictionary annotation) {
        return Stream.concat(
                        Cos.dictionaries(annotation, COSName.POPUP).stream(),
                        popupsByParent.getOrDefault(annotation, List.of()).stream())
                .toList();
    }

    private COSDictionary annotationOf(long id) throws IOException {
        if ((id < ofFile.size() ? ofFile.get((int) id) : made.get(id)) instanceof COSDictionary annotation) {
            return annotation;
        }
        throw new IOException("a mark that was edited is not in the file");
    }

    private void create(COSDictionary annotation, Mark mark) throws IOException {
        Figure figure = mark.figure();
        annotation.setItem(COSName.TYPE, COSName.ANNOT);
        annotation.setName(COSName.SUBTYPE, mark.kind().subtype());
        annotation.setItem(COSName.P, page);
        annotation.setString(COSName.NM, Mark.NAME_PREFIX + Long.toHexString(mark.id()));
        annotation.setString(
                COSName.SUBJ, mark.isReply() ? "Reply" : mark.kind().title());
        annotation.setString(
                COSName.T,
                mark.comment().author().isEmpty() ? null : mark.comment().author());
        annotation.setInt(COSName.F, MarkFlags.PRINT);
        annotation.setItem(COSName.RECT, Cos.arrayOf(frame.toPage(figure.box())));
        setComment(annotation, mark.comment());
        annotation.setItem(COSName.CREATION_DATE, annotation.getItem(COSName.M));
        setPaths(annotation, mark);
        Rotation upright = frame.rotation().plus(figure.turn());
        mark.kind().entries().forEach((key, value) -> annotation.setItem(key, objectOf(value)));
        if (mark.kind().form() == MarkKind.Form.ICON) {
            placeNote(annotation, figure.box());
        }
        if (mark.picture().isPresent()) {
            appearances.showPicture(annotation, mark.picture().get(), upright);
            return;
        }
        mark.style()
                .scale()
                .ifPresent(scale -> annotation.setItem(Viewports.MEASURE, Viewports.measureOf(scale, frame.unit())));
        if (mark.kind().isText() || mark.kind().hasIntent() || mark.kind().form() == MarkKind.Form.STAMP) {
            annotation.setInt(COSName.ROTATE, 90 * upright.quarterTurns());
        }
        setStyle(annotation, mark);
        if (mark.isReply()) {
            annotation.setItem(COSName.IRT, annotationOf(mark.comment().parent().getAsLong()));
            appearances.leaveBlank(annotation);
            mark.comment().resolves().ifPresent(resolves -> {
                annotation.setString("StateModel", "Review");
                annotation.setString(COSName.STATE, resolves ? "Completed" : "None");
            });
        } else {
            appearances.renew(annotation, NO_FORM);
        }
    }

    private void change(COSDictionary annotation, Mark before, Mark mark) throws IOException {
        Figure old = before.figure();
        Figure figure = mark.figure();
        boolean reworded = !mark.comment().text().equals(before.comment().text());
        boolean restyled = mark.colour() != before.colour() || Math.abs(figure.size() - old.size()) > SAME;
        boolean redrawn = !isSame(old.fittedTo(figure.box()).paths(), figure.paths());
        boolean resized = Math.abs(figure.box().width() - old.box().width())
                        + Math.abs(figure.box().height() - old.box().height())
                > SAME;
        if (reworded) {
            setComment(annotation, mark.comment());
        }
        if (restyled) {
            setStyle(annotation, mark);
        }
        if (redrawn) {
            setPaths(annotation, mark);
            annotation.setItem(COSName.RECT, Cos.arrayOf(frame.toPage(figure.box())));
            annotation.removeItem(COSName.RD);
        } else if (!figure.box().equals(old.box())) {
            carry(annotation, point -> old.carried(point, figure.box()));
        }
        // A stretched appearance has thicker lines or wider letters, so a resized mark is drawn anew. One with a
        // border effect is not, unless its kind draws that.
        boolean outgrown = resized
                && mark.kind().hasColour()
                && (!annotation.containsKey(COSName.BE) || mark.kind().entries().containsKey("BE"));
        // A moved mark without an appearance needs one, or it would be drawn from the file as it was before the edit.
        boolean undrawn = !annotation.containsKey(COSName.AP) && !figure.box().equals(old.box());
        if (restyled
                || redrawn
                || outgrown
                || undrawn
                || (reworded && mark.kind().isText())) {
            appearances.renew(annotation, NO_FORM);
            annotation.removeItem(COSName.AS);
        }
    }

    private void carry(COSDictionary annotation, UnaryOperator<Point> move) {
        Function<COSBase, COSArray> moved =
                array -> frame.toPage(frame.toShown(array).stream().map(move).toList());
        Rectangle2D box = Cos.rectangle(moved.apply(Cos.arrayOf(MarkProperties.boxOf(annotation))));
        Rectangle2D whole = Cos.rectangle(moved.apply(annotation.getDictionaryObject(COSName.RECT)));
        annotation.setItem(COSName.RECT, Cos.arrayOf(whole));
        if (annotation.containsKey(COSName.RD)) {
            Appearances.setMargins(annotation, box);
        }
        POINTS.stream()
                .filter(annotation::containsKey)
                .forEach(key -> annotation.setItem(key, moved.apply(annotation.getDictionaryObject(key))));
        if (annotation.containsKey(COSName.INKLIST)) {
            annotation.setItem(
                    COSName.INKLIST,
                    Cos.array(Cos.items(annotation, COSName.INKLIST).stream()
                            .map(moved)
                            .toList()));
        }
    }

    /** Readers keep a note's icon upright, and hang it from what is its top left corner as the page is shown. */
    private void placeNote(COSDictionary annotation, Area box) {
        Area shown = box.turned(pageTurn);
        Point2D corner = frame.toPage(new Point(shown.left(), shown.top()).turned(pageTurn.inverse()));
        annotation.setItem(
                COSName.RECT,
                Cos.arrayOf(
                        corner.getX(), corner.getY() - Mark.NOTE_SIDE, corner.getX() + Mark.NOTE_SIDE, corner.getY()));
        annotation.setInt(COSName.F, MarkFlags.PRINT | MarkFlags.NO_ROTATE);
    }

    private void setPaths(COSDictionary annotation, Mark mark) {
        List<List<Point>> paths = mark.figure().paths();
        if (mark.kind().form() == MarkKind.Form.STROKES) {
            annotation.setItem(
                    COSName.INKLIST, Cos.array(paths.stream().map(frame::toPage).toList()));
        } else if (mark.kind().isText() && !paths.isEmpty()) {
            Point2D tip = frame.toPage(paths.get(0).get(0));
            annotation.setItem(
                    COSName.CL,
                    Cos.arrayOf(
                            Callout.arrowOf(
                                            new Point(tip.getX(), tip.getY()),
                                            frame.toPage(mark.figure().box()))
                                    .stream()
                                    .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
                                    .toArray()));
        } else if (!paths.isEmpty()) {
            annotation.setItem(
                    mark.kind().isLine()
                            ? COSName.L
                            : mark.kind().form() == MarkKind.Form.CORNERS ? COSName.VERTICES : COSName.QUADPOINTS,
                    frame.toPage(paths.stream().flatMap(List::stream).toList()));
        }
    }

    private void setStyle(COSDictionary annotation, Mark mark) {
        double[] colour = IntStream.of(16, 8, 0)
                .mapToDouble(shift -> (mark.colour() >> shift & 255) / 255.0)
                .toArray();
        double size = mark.figure().size() / frame.unit();
        if (mark.kind().isText()) {
            annotation.setString(
                    COSName.DA,
                    String.format(
                            Locale.ROOT,
                            "/%s %.2f Tf %.4f %.4f %.4f rg",
                            TextStyle.of(annotation).font(),
                            size,
                            colour[0],
                            colour[1],
                            colour[2]));
            // Acrobat would use /DS and /RC instead of /DA. The words may be only in /RC, so they are copied first.
            annotation.setString(COSName.CONTENTS, MarkProperties.wordsOf(annotation));
            List.of(COSName.DS, COSName.RC).forEach(annotation::removeItem);
            return;
        }
        annotation.setItem(COSName.C, Cos.arrayOf(colour));
        if (!mark.kind().sizes().isEmpty()
                && (mark.isNew() || Math.abs(size - MarkProperties.widthOf(annotation)) > SAME)) {
            COSDictionary line = new COSDictionary(Cos.dictionary(annotation, COSName.BS));
            line.setFloat(COSName.W, (float) size);
            annotation.setItem(COSName.BS, line);
        }
    }

    /** The old words would stay in the rich form, in the pop-up, and in the private copy that Apple's Preview keeps. */
    private void setComment(COSDictionary annotation, Comment comment) {
        annotation.setString(COSName.CONTENTS, comment.text().isEmpty() ? null : comment.text());
        List.of(COSName.RC, APPLES_COPY).forEach(annotation::removeItem);
        for (COSDictionary popup : popupsOf(annotation)) {
            List.of(COSName.CONTENTS, COSName.RC, APPLES_COPY).forEach(touched.addAnnotation(popup, page)::removeItem);
        }
        comment.time()
                .ifPresent(time -> annotation.setDate(COSName.M, GregorianCalendar.from(time.atZone(ZoneOffset.UTC))));
    }

    private static boolean isSame(List<List<Point>> one, List<List<Point>> other) {
        List<Point> these = one.stream().flatMap(List::stream).toList();
        List<Point> those = other.stream().flatMap(List::stream).toList();
        return these.size() == those.size()
                && IntStream.range(0, these.size())
                        .allMatch(at -> Math.hypot(
                                        these.get(at).x() - those.get(at).x(),
                                        these.get(at).y() - those.get(at).y())
                                < SAME);
    }

    private static COSBase objectOf(Object value) {
        if (value instanceof Map<?, ?> entries) {
            COSDictionary dictionary = new COSDictionary();
            entries.forEach((key, item) -> dictionary.setItem(String.valueOf(key), objectOf(item)));
            return dictionary;
        }
        return value instanceof List<?> items
                ? Cos.array(items.stream().map(MarkWriter::objectOf).toList())
                : value instanceof Integer number
                        ? COSInteger.get(number)
                        : value instanceof Boolean flag
                                ? COSBoolean.getBoolean(flag)
                                : COSName.getPDFName(value.toString());
    }
}
