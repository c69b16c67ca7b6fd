package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;

import com.sun.jna.Pointer;
import dev.riffle.model.GreyPixels;
import dev.riffle.model.Look;
import dev.riffle.model.PageSpace;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.reading.Piece;
import dev.riffle.model.text.PageText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A loaded page taken apart: its objects, which of them draws each character, and how any of them look by themselves. */
public final class PageContent implements AutoCloseable {
    private static final int NOTE = 1;

    /** The subtypes of highlights, underlines, wavy lines and strike-outs. */
    private static final Set<Integer> ON_TEXT = Set.of(9, 10, 11, 12);

    /**
     * A word, or the part of one that a single object draws.
     *
     * @param isUnmapped whether it is the first of its object, and begins with a code that its font gives no meaning
     */
    public record DrawnWord(PageObject object, String chars, boolean isUnmapped) {}

    private final PdfPage page;
    private final Pointer document;
    private final LaidOutText laidOut;
    private final BooleanSupplier stop;
    private final List<PageObject> objects;
    private final Map<Long, PageObject> texts = new HashMap<>();
    private final Map<Long, PdfFont> fonts = new HashMap<>();
    private @Nullable PageText text;
    private int[] origins = {};

    PageContent(PdfPage page, Pointer document, LaidOutText laidOut, BooleanSupplier stop) {
        this.page = page;
        this.document = document;
        this.laidOut = laidOut;
        this.stop = stop;
        PageSpace space = page.space();
        objects = PageObjects.allOf(page.handle(), space);
        objects.stream().filter(PageObject::isText).forEach(object -> texts.put(object.address, object));
    }

    /** In the order of drawing. */
    public List<PageObject> objects() {
        return objects;
    }

    /** Only its body. */
    public PageText text() {
        if (text == null) {
            origins = laidOut.origins();
            text = laidOut.withBoxes(page.space(), origins);
        }
        return text;
    }

    /** Its visible words, in the order of drawing. This is far quicker than {@link #text}. */
    public List<DrawnWord> words() {
        Glyphs glyphs = laidOut.glyphs();
        List<DrawnWord> words = new ArrayList<>();
        for (Piece piece : laidOut.drawn()) {
            long last = glyphs.objectOf(piece.end() - 1);
            for (int start = piece.start(), end = start; start < piece.end(); start = end) {
                long object = start == piece.end() - 1 ? last : glyphs.objectOf(start);
                do {
                    end = object == last ? piece.end() : end + 1;
                } while (end < piece.end() && glyphs.objectOf(end) == object);
                PageObject drawing = texts.get(object);
                if (drawing != null && drawing.kind() == PageObject.Kind.TEXT) {
                    boolean isNew = words.isEmpty()
                            || !words.get(words.size() - 1).object().equals(drawing);
                    words.add(new DrawnWord(
                            drawing, glyphs.chars().substring(start, end), isNew && glyphs.isUnmapped(start)));
                }
            }
        }
        return words;
    }

    public boolean hasLayer() {
        return laidOut.hasLayer();
    }

    /** Whether it is mostly pictures, with no more visible text than a notice. */
    public boolean isScan() {
        return page.isScan() && laidOut.isOnlyANotice(page.space());
    }

    /** Whether the page has more characters than are read. */
    public boolean isCutShort() {
        return laidOut.isCutShort();
    }

    /** What draws the character at an offset of the text. Empty for a gap. */
    public Optional<PageObject> objectAt(int offset) {
        return offset >= text().chars().length() || origins[offset] < 0
                ? Optional.empty()
                : Optional.ofNullable(texts.get(laidOut.glyphs().objectOf(origins[offset])));
    }

    public PdfFont fontOf(PageObject textObject) {
        return fonts.computeIfAbsent(
                Direct.FPDFTextObj_GetFont(textObject.address), font -> new PdfFont(document, new Pointer(font)));
    }

    /** As {@link PdfFont#shapeOf} gives them. */
    public Set<Long> standardShapes() {
        return PdfFont.standardShapes(document);
    }

    public boolean isBilevel(PageObject image) {
        return image.isBilevel(page.handle());
    }

    /** Where the annotations are whose appearances may be any picture, such as stamps. Some may not be shown. */
    public List<Area> pictorialAnnotations() {
        return areasOf(this::isPictorial);
    }

    /** Where the annotations are that may lie over words. A note's icon is not meant to hide them. */
    public List<Area> covers() {
        return areasOf(PageContent::isCover);
    }

    /** A part of the page with only some of its objects, and no annotation. */
    public GreyPixels draw(Raster raster, Rect part, Predicate<PageObject> shown) throws PdfException {
        return draw(raster, part, shown, annotation -> false);
    }

    public GreyPixels drawCovered(Raster raster, Rect part, Predicate<PageObject> shown) throws PdfException {
        return draw(raster, part, shown, PageContent::isCover);
    }

    /** Only those annotations, and whatever their flags say. */
    public GreyPixels drawPictorialAnnotations(Raster raster, Rect part) throws PdfException {
        Runnable restore =
                AnnotationDrawing.changeFlags(page.handle(), subtype -> subtype != Annotation.LINK, each -> 0);
        try {
            return draw(raster, part, object -> false, this::isPictorial);
        } finally {
            restore.run();
        }
    }

    /** Draws the page's content with hard edges, so that it has no colours but its own. */
    public void drawSharply(Bitmap bitmap, Raster raster, boolean picturesToo) throws PdfException {
        page.draw(
                bitmap,
                raster,
                PdfiumApi.NO_SMOOTHTEXT | PdfiumApi.NO_SMOOTHPATH | (picturesToo ? PdfiumApi.NO_SMOOTHIMAGE : 0),
                stop);
    }

    @Override
    public void close() {
        laidOut.close();
    }

    private GreyPixels draw(Raster raster, Rect part, Predicate<PageObject> shown, Predicate<Annotation> annotations)
            throws PdfException {
        List<PageObject> hidden = objects.stream().filter(shown.negate()).toList();
        Set<Integer> unwanted = new HashSet<>();
        boolean[] anyWanted = {false};
        Annotation.forEach(page.handle(), subtype -> subtype != Annotation.LINK, each -> {
            if (annotations.test(each)) {
                anyWanted[0] = true;
            } else {
                unwanted.add(each.index());
            }
        });
        Runnable restore = AnnotationDrawing.hide(page.handle(), anyWanted[0] ? unwanted : Set.of());
        hidden.forEach(object -> Direct.FPDFPageObj_SetIsActive(object.address, 0));
        try (Bitmap bitmap = Bitmap.grey(part)) {
            page.render(
                    bitmap,
                    new Raster(
                            raster.page(),
                            raster.width(),
                            raster.height(),
                            Rotation.NONE,
                            anyWanted[0] ? Look.NORMAL : Look.CONTENT_ONLY),
                    stop);
            byte[] bytes = new byte[(int) part.area()];
            bitmap.bytes().get(bytes);
            return new GreyPixels(part.width(), part.height(), bytes);
        } finally {
            hidden.forEach(object -> Direct.FPDFPageObj_SetIsActive(object.address, 1));
            restore.run();
        }
    }

    private List<Area> areasOf(Predicate<Annotation> wanted) {
        List<Area> areas = new ArrayList<>();
        Annotation.forEach(page.handle(), subtype -> subtype != Annotation.LINK, each -> {
            if (wanted.test(each)) {
                areas.add(each.area(page.space()));
            }
        });
        return areas;
    }

    private boolean isPictorial(Annotation annotation) {
        int subtype = annotation.subtype();
        return subtype == Annotation.WIDGET
                ? Annotations.isPicture(page.loadForm(), annotation.handle())
                : Annotation.isMarkup(subtype)
                        && subtype != Annotation.REDACT
                        && !ON_TEXT.contains(subtype)
                        && PDFIUM.FPDFAnnot_HasKey(annotation.handle(), "AP") != 0;
    }

    private static boolean isCover(Annotation annotation) {
        return Annotation.isMarkup(annotation.subtype())
                && annotation.isOnScreen()
                && !Set.of(NOTE, Annotation.FILE_ATTACHMENT, Annotation.REDACT).contains(annotation.subtype());
    }
}
