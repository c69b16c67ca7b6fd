package dev.riffle.pdf.redact;

import dev.riffle.model.PdfException;
import dev.riffle.model.Rect;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.pdf.objects.ResourceTrimmer;
import dev.riffle.pdfium.PageContent;
import dev.riffle.pdfium.PageObject;
import dev.riffle.protocol.FindCarriers;
import dev.riffle.protocol.Redact;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/**
 * Finds the pages without a mark from which something redacted could be reached. A scan of two facing pages is often split
 * by cropping it twice, so each half still has all of the other.
 *
 * <p>A page that shares something with a marked one stays only if it shows all of that, or the same part in the same
 * place, as with a letterhead. Then it hides nothing.
 */
public final class Carriers {
    /** As a fraction of the page. */
    private static final double SAME_PLACE = 0.002;

    /** An object that lies beneath a mark, as it is drawn on the marked page. */
    private record Beneath(Area area, Area clip, boolean veiled, Area marked) {}

    private final PageContents contents;

    /** By the shape of the object. */
    private final Map<String, Set<Beneath>> beneath = new HashMap<>();

    private final Set<Object> drawn = new HashSet<>();
    private final Set<Object> painted = new HashSet<>();

    private Carriers(PageContents contents) {
        this.contents = contents;
    }

    /** It trims the resources of the file's pages. */
    public static List<Integer> in(FileObjects file, FindCarriers request, PageContents contents) throws PdfException {
        List<COSDictionary> pages = file.loosePages();
        pages.forEach(new ResourceTrimmer()::trimPage);
        Carriers carriers = new Carriers(contents);
        BitSet marked = new BitSet();
        for (Redact.Rebuilt rebuilt : request.marked()) {
            marked.set(rebuilt.index());
            carriers.addMarked(pages.get(rebuilt.index()), rebuilt);
        }
        Mentions mentions = new Mentions(request.secrets());
        List<Integer> found = new ArrayList<>();
        for (int index = marked.nextClearBit(0); index < pages.size(); index = marked.nextClearBit(index + 1)) {
            if (mentions.areInContentOf(pages.get(index)) || carriers.hidesWhatIsMarked(pages.get(index), index)) {
                found.add(index);
            }
        }
        return found;
    }

    /** A page's content streams and XObjects, through however many forms, patterns and masks. */
    public static Set<COSBase> streamsOf(COSDictionary page) {
        Set<COSBase> streams = drawableAmong(Mentions.contentOf(page));
        streams.addAll(Cos.dictionaries(page, COSName.CONTENTS));
        return streams;
    }

    public static Set<COSBase> streamsOfAppearance(COSDictionary annotation) {
        return drawableAmong(Mentions.partsOf(Cos.dictionary(annotation, COSName.AP)));
    }

    /** Those of a marked page's streams that may lie beneath a mark: all but the images that PDFium places elsewhere. */
    public static Set<COSBase> streamsBeneathMarks(COSDictionary page, Redact.Rebuilt rebuilt, PageContents contents)
            throws PdfException {
        Map<Rect, Boolean> areBeneath = new HashMap<>();
        try (PageContent content = contents.of(rebuilt.index())) {
            content.objects().stream()
                    .filter(object -> object.kind() == PageObject.Kind.IMAGE)
                    .forEach(image -> areBeneath.merge(
                            image.pixels(),
                            rebuilt.blackout().black().stream().anyMatch(Quad.of(image.area())::touches),
                            Boolean::logicalOr));
        }
        Set<COSBase> streams = streamsOf(page);
        streams.removeIf(part -> rebuilt.blackout().black().isEmpty()
                || (part instanceof COSStream image
                        && !areBeneath.getOrDefault(
                                new Rect(0, 0, image.getInt(COSName.WIDTH), image.getInt(COSName.HEIGHT)), true)));
        return streams;
    }

    private static Set<COSBase> drawableAmong(Set<COSBase> parts) {
        parts.removeIf(
                part -> !(part instanceof COSStream stream && (isImage(stream) || stream.containsKey(COSName.BBOX))));
        return parts;
    }

    private void addMarked(COSDictionary page, Redact.Rebuilt rebuilt) throws PdfException {
        Set<Object> direct = drawnBy(page);
        drawn.addAll(direct);
        streamsOf(page).stream()
                .map(Carriers::keyOf)
                .filter(key -> !direct.contains(key))
                .forEach(painted::add);
        List<Area> marks = rebuilt.blackout().black().stream().map(Quad::bounds).toList();
        try (PageContent content = contents.of(rebuilt.index())) {
            for (PageObject object :
                    content.objects().stream().filter(each -> !each.isPlain()).toList()) {
                marks.stream()
                        .filter(object.area()::touches)
                        .forEach(mark -> beneath.computeIfAbsent(object.shape(), first -> new HashSet<>())
                                .add(new Beneath(
                                        object.area(),
                                        object.clip(),
                                        object.mayBeVeiled(),
                                        mark.intersection(object.area()))));
            }
        }
    }

    private boolean hidesWhatIsMarked(COSDictionary page, int index) throws PdfException {
        Set<Object> direct = drawnBy(page);
        // PDFium does not tell where a pattern or a mask puts a picture.
        if (streamsOf(page).stream()
                .filter(part -> isImage((COSDictionary) part))
                .map(Carriers::keyOf)
                .anyMatch(key -> painted.contains(key) || (!direct.contains(key) && drawn.contains(key)))) {
            return true;
        }
        if (Collections.disjoint(drawn, direct)) {
            return false;
        }
        try (PageContent content = contents.of(index)) {
            List<PageObject> objects = content.objects();
            return IntStream.range(0, objects.size())
                    .anyMatch(at -> beneath.getOrDefault(objects.get(at).shape(), Set.of()).stream()
                                    .anyMatch(marked -> !isShownAlike(marked, objects, at))
                            && !isShownWhole(objects, at));
        }
    }

    private static boolean isShownWhole(List<PageObject> objects, int at) {
        return !objects.get(at).mayBeHiddenBy(objects.subList(at + 1, objects.size()));
    }

    /** A page may draw one picture several times. It is enough that one of them is as on the marked page. */
    private static boolean isShownAlike(Beneath marked, List<PageObject> objects, int first) {
        String shape = objects.get(first).shape();
        return IntStream.concat(IntStream.of(first), IntStream.range(0, objects.size()))
                .anyMatch(at -> {
                    PageObject object = objects.get(at);
                    return areAlike(marked.area(), object.area())
                            && object.shape().equals(shape)
                            && areAlike(marked.clip(), object.clip())
                            && marked.veiled() == object.mayBeVeiled()
                            && objects.subList(at + 1, objects.size()).stream()
                                    .noneMatch(later -> !later.isText()
                                            && later.area()
                                                    .touches(marked.marked().inset(0.2))
                                            && later.isSolid());
                });
    }

    private static boolean areAlike(Area one, Area other) {
        return DoubleStream.of(
                        one.left() - other.left(),
                        one.top() - other.top(),
                        one.right() - other.right(),
                        one.bottom() - other.bottom())
                .allMatch(difference -> Math.abs(difference) < SAME_PLACE);
    }

    /** The streams that a page draws as its own objects: its content, and XObjects with the masks of its images. */
    private static Set<Object> drawnBy(COSDictionary page) {
        Set<COSDictionary> reached = Cos.identitySet();
        Deque<COSDictionary> ahead = new ArrayDeque<>(List.of(page));
        ahead.addAll(Cos.dictionaries(page, COSName.CONTENTS));
        while (!ahead.isEmpty()) {
            COSDictionary next = ahead.pop();
            if (reached.add(next)) {
                ahead.addAll(Cos.values(Cos.dictionary(Cos.dictionary(next, COSName.RESOURCES), COSName.XOBJECT)));
                Stream.of(COSName.SMASK, COSName.MASK).forEach(mask -> ahead.addAll(Cos.dictionaries(next, mask)));
            }
        }
        return reached.stream()
                .filter(COSStream.class::isInstance)
                .map(Carriers::keyOf)
                .collect(Collectors.toSet());
    }

    /** Programs that split and join pages copy a picture, so one is known by its size. */
    private static Object keyOf(COSBase part) {
        return part instanceof COSStream image && isImage(image)
                ? List.of(image.getInt(COSName.WIDTH), image.getInt(COSName.HEIGHT), image.getLength())
                : part;
    }

    private static boolean isImage(COSDictionary part) {
        return COSName.IMAGE.equals(part.getCOSName(COSName.SUBTYPE));
    }
}
