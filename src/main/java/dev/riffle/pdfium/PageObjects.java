package dev.riffle.pdfium;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.sun.jna.Pointer;
import dev.riffle.model.PageSpace;
import dev.riffle.model.geometry.Quad;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Walks a page's objects, those inside form XObjects included. It keeps only what is quick to keep: its images, its first paths, and some counts. */
final class PageObjects {
    private static final int TEXT = 1;
    private static final int PATH = 2;
    private static final int IMAGE = 3;
    private static final int FORM = 5;
    private static final int INVISIBLE = 3;
    private static final int ONLY_CLIPPING = 7;
    private static final int MOST_KEPT = 4096;

    /** A form XObject where it is drawn. The placement is that of the form or the page that draws it. */
    record Form(long address, Quad placement, @Nullable Form form) {}

    private interface Visitor {
        /** Returns whether to go on. */
        boolean visit(long object, int type, Quad placement, @Nullable Form form);
    }

    private final List<PageObject> images = new ArrayList<>();
    private final List<Long> texts = new ArrayList<>();
    private final List<PageObject> paths = new ArrayList<>();
    private final boolean isWhole;
    private int shapes;
    private boolean hasJpeg2000;

    /** It looks at no more than {@code most} objects. */
    PageObjects(Pointer page, PageSpace space, int most) {
        isWhole = walk(page, space, (object, type, placement, form) -> {
            if (type == IMAGE && images.size() < MOST_KEPT) {
                images.add(new PageObject(object, PageObject.Kind.IMAGE, placement, form));
                hasJpeg2000 |= images.get(images.size() - 1).filter().equals("JPXDecode");
            } else if (type == TEXT) {
                texts.add(object);
            } else {
                shapes++;
                if (type == PATH && paths.size() < MOST_KEPT) {
                    paths.add(new PageObject(object, PageObject.Kind.PATH, placement, form));
                }
            }
            return images.size() + texts.size() + shapes < most;
        });
    }

    /** All that a page draws, in order. */
    static List<PageObject> allOf(Pointer page, PageSpace space) {
        List<PageObject> all = new ArrayList<>();
        walk(
                page,
                space,
                (object, type, placement, form) ->
                        all.add(new PageObject(object, kindOf(object, type), placement, form)));
        return all;
    }

    /** The function gets each path, and the placement of its form or its page. */
    static void forEachPath(Pointer page, PageSpace space, BiConsumer<Long, Quad> action) {
        walk(page, space, (object, type, placement, form) -> {
            if (type == PATH) {
                action.accept(object, placement);
            }
            return true;
        });
    }

    static boolean isInvisibleText(long object) {
        int mode = Direct.FPDFTextObj_GetTextRenderMode(object);
        return mode == INVISIBLE || mode == ONLY_CLIPPING;
    }

    /** It takes an object's own coordinates to those of its form or its page. */
    static Quad matrixOf(long object) {
        float[] m = new float[6];
        Direct.FPDFPageObj_GetMatrix(object, m);
        return new Quad(m[4], m[5], m[0], m[1], m[2], m[3]);
    }

    List<PageObject> images() {
        return images;
    }

    List<PageObject> paths() {
        return paths;
    }

    boolean isWhole() {
        return isWhole;
    }

    boolean hasJpeg2000() {
        return hasJpeg2000;
    }

    /** Paths and shadings. */
    int shapes() {
        return shapes;
    }

    boolean hasInvisibleText() {
        return texts.stream().anyMatch(PageObjects::isInvisibleText);
    }

    /** The part of the page that its images cover. Some scanners cut a page into strips. */
    double pictured() {
        return images.stream().mapToDouble(image -> image.area().size()).sum();
    }

    private static PageObject.Kind kindOf(long object, int type) {
        return switch (type) {
            case TEXT -> isInvisibleText(object) ? PageObject.Kind.INVISIBLE_TEXT : PageObject.Kind.TEXT;
            case PATH -> PageObject.Kind.PATH;
            case IMAGE -> PageObject.Kind.IMAGE;
            default -> PageObject.Kind.SHADING;
        };
    }

    @CanIgnoreReturnValue
    private static boolean walk(Pointer page, PageSpace space, Visitor visitor) {
        long address = Pointer.nativeValue(page);
        Quad placement = space.toShown(new Quad(0, 0, 1, 0, 0, -1));
        boolean goesOn = true;
        for (int at = 0, count = Direct.FPDFPage_CountObjects(address); at < count && goesOn; at++) {
            goesOn = visit(Direct.FPDFPage_GetObject(address, at), placement, null, visitor);
        }
        return goesOn;
    }

    private static boolean visit(long object, Quad placement, @Nullable Form form, Visitor visitor) {
        int type = Direct.FPDFPageObj_GetType(object);
        if (type != FORM) {
            return visitor.visit(object, type, placement, form);
        }
        Quad inside = placement.carry(matrixOf(object));
        Form outer = new Form(object, placement, form);
        boolean goesOn = true;
        for (int at = 0, count = Direct.FPDFFormObj_CountObjects(object); at < count && goesOn; at++) {
            goesOn = visit(Direct.FPDFFormObj_GetObject(object, at), inside, outer, visitor);
        }
        return goesOn;
    }
}
