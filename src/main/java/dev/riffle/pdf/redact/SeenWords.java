package dev.riffle.pdf.redact;

import dev.riffle.model.GreyPixels;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.RawText;
import dev.riffle.model.text.Secrets;
import dev.riffle.pdfium.PageContent;
import dev.riffle.pdfium.PageObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells which of a page's words can be seen. A letter can if drawing its text object changes the pixels in its place. So
 * nothing needs to be known of what may hide it: a box, a clipping path, a layer, or its own colour.
 */
public final class SeenWords {
    /** Of the resolution that pages are recognised at. */
    private static final double COARSER = 2;

    /** Text objects that overlap are drawn in different passes. Those that would need more count as unseen. */
    private static final int MOST_PASSES = 12;

    private static final int THINNEST_BOX = 16;
    private static final int FAINTEST = 8;
    private static final int LEAST_CONTRAST = 32;
    private static final int DARK = 72;

    private final PageContent content;
    private final Raster raster;

    /** The page without its text, beneath its annotations. */
    private final GreyPixels ground;

    private final BitSet seen = new BitSet();

    SeenWords(PageContent content, Raster fine) throws PdfException {
        this.content = content;
        raster = fine.resized(fine.width() / COARSER, fine.height() / COARSER);
        ground = content.drawCovered(raster, raster.bounds(), object -> object.kind() != PageObject.Kind.TEXT);
        for (Set<PageObject> pass : passes()) {
            GreyPixels drawn = content.drawCovered(
                    raster, raster.bounds(), object -> object.kind() != PageObject.Kind.TEXT || pass.contains(object));
            for (int at = 0; at < content.text().chars().length(); at++) {
                if (content.objectAt(at).filter(pass::contains).isPresent()
                        && differ(drawn, coreOf(content.text().quad(at)))) {
                    seen.set(at);
                }
            }
        }
    }

    /** Whether a page has a word beneath a black box. It is drawn only if it has anything that could be such a box. */
    public static boolean areBoxedIn(PageContent content, Raster fine) throws PdfException {
        List<Area> boxes = Stream.concat(
                        content.covers().stream(),
                        content.objects().stream()
                                .filter(object -> !object.isText()
                                        && Math.min(
                                                        fine.pixelsOf(object.area())
                                                                .width(),
                                                        fine.pixelsOf(object.area())
                                                                .height())
                                                > THINNEST_BOX)
                                .filter(object -> object.kind() == PageObject.Kind.IMAGE
                                        || (object.kind() == PageObject.Kind.PATH && object.isDark()))
                                .map(PageObject::area))
                .toList();
        PageText text = boxes.isEmpty() ? PageText.NONE : content.text();
        List<PageText.Line> beneath = text.words().stream()
                .filter(word -> Secrets.lettersIn(text.chars(word.span())) > 0)
                .filter(word -> boxes.stream()
                        .anyMatch(box ->
                                box.contains(word.quad().middleX(), word.quad().middleY())))
                .toList();
        if (beneath.isEmpty()) {
            return false;
        }
        SeenWords words = new SeenWords(content, fine);
        return beneath.stream().anyMatch(word -> !words.isSeen(text, word) && words.isDark(word.quad()));
    }

    /** The text is the page's own, perhaps with recognised words behind it. Those are seen if there is ink in their place. */
    boolean isSeen(PageText text, PageText.Line word) {
        int start = word.span().start();
        if (start >= RawText.layerOf(text.chars())) {
            return hasInk(word.quad());
        }
        int[] letters = IntStream.range(start, word.span().end())
                .filter(at -> Character.isLetterOrDigit(text.chars().charAt(at)))
                .toArray();
        // The characters of an ActualText are spread evenly over what it stands for.
        boolean isGuessed =
                content.objectAt(start).filter(PageObject::hasActualText).isPresent();
        return (letters.length == 0 || isGuessed)
                ? !seen.get(start, word.span().end()).isEmpty()
                : Arrays.stream(letters).allMatch(seen::get);
    }

    boolean hasInk(Quad place) {
        return !coreOf(place).isEmpty() && ground.shadesIn(coreOf(place)).contrast() >= LEAST_CONTRAST;
    }

    boolean isDark(Quad place) {
        return !coreOf(place).isEmpty() && ground.shadesIn(coreOf(place)).at(0.95) < DARK;
    }

    /** But for its edge. */
    boolean isDarkAllOver(Quad place) {
        Rect box = ground.within(inPixels(place.inset(0.1)).bounds());
        return !box.isEmpty() && ground.shadesIn(box).at(0.98) < DARK;
    }

    private List<Set<PageObject>> passes() {
        List<Set<PageObject>> passes = new ArrayList<>();
        List<BitSet> taken = new ArrayList<>();
        for (PageObject object : content.objects()) {
            if (object.kind() == PageObject.Kind.TEXT) {
                Rect box = raster.pixelsOf(object.area().inset(0.15).intersection(Area.WHOLE));
                int pass = 0;
                while (pass < passes.size() && overlaps(taken.get(pass), box)) {
                    pass++;
                }
                if (pass == passes.size() && pass < MOST_PASSES) {
                    passes.add(new HashSet<>());
                    taken.add(new BitSet());
                }
                for (int y = box.y(); y < box.bottom() && pass < MOST_PASSES; y++) {
                    taken.get(pass).set(y * raster.width() + box.x(), y * raster.width() + box.right());
                }
                if (pass < MOST_PASSES) {
                    passes.get(pass).add(object);
                }
            }
        }
        return passes;
    }

    private boolean overlaps(BitSet taken, Rect box) {
        return IntStream.range(box.y(), box.bottom())
                .anyMatch(y -> !taken.get(y * raster.width() + box.x(), y * raster.width() + box.right())
                        .isEmpty());
    }

    private boolean differ(GreyPixels drawn, Rect box) {
        for (int y = box.y(); y < box.bottom(); y++) {
            for (int x = box.x(); x < box.right(); x++) {
                if (Math.abs(drawn.at(x, y) - ground.at(x, y)) >= FAINTEST) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Without the tops and the tails of the letters, which a box often leaves showing. */
    private Rect coreOf(Quad place) {
        return ground.within(
                inPixels(place.part(new Area(0.15, 0.3, 0.85, 0.75))).bounds());
    }

    private Quad inPixels(Quad place) {
        return place.scaled(raster.width(), raster.height());
    }
}
