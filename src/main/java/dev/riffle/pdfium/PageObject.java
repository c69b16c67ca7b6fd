package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;

import com.sun.jna.Memory;
import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.NativeLongByReference;
import dev.riffle.model.GreyPixels;
import dev.riffle.model.Rect;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One thing that a page draws: some text, a path, a picture or a shading. It lasts as long as its page. */
public final class PageObject {
    public enum Kind {
        TEXT,
        /** As the words that recognition adds to a scan are. */
        INVISIBLE_TEXT,
        PATH,
        IMAGE,
        SHADING
    }

    /** Where {@code FPDF_IMAGEOBJ_METADATA} has the bits of a pixel, counted in ints. */
    private static final int BITS_PER_PIXEL = 4;

    private static final int MOST_CLIP_POINTS = 64;
    private static final int FIRST_CLIPPING_MODE = 4;
    private static final int CURVE = 1;

    /** The bounds of a clipping path, and whether it fills them. */
    private record Clip(Area box, boolean isRectangle) {}

    final long address;

    /** The form XObjects that it is drawn through, the innermost first. */
    private final PageObjects.@Nullable Form form;

    private final Quad placement;
    private final Kind kind;
    private @Nullable Area area;
    private @Nullable Rect pixels;
    private @Nullable String filter;

    /** The placement takes the coordinates of its form or its page to the page that is seen. */
    PageObject(long address, Kind kind, Quad placement, PageObjects.@Nullable Form form) {
        this.address = address;
        this.kind = kind;
        this.placement = placement;
        this.form = form;
    }

    public Kind kind() {
        return kind;
    }

    public boolean isText() {
        return kind == Kind.TEXT || kind == Kind.INVISIBLE_TEXT;
    }

    /** All that it could paint if nothing clipped it. */
    public Area area() {
        area = area == null ? placement.part(ownArea()).bounds() : area;
        return area;
    }

    /** Where a picture lies, from its first pixel. */
    public Quad picture() {
        return placement.carry(PageObjects.matrixOf(address)).carry(new Quad(0, 1, 1, 0, 0, -1));
    }

    /** Whether it fills an area, and so may hide what lies beneath. */
    public boolean isSolid() {
        int[] fill = {0};
        return kind == Kind.IMAGE
                || kind == Kind.SHADING
                || (kind == Kind.PATH
                        && PDFIUM.FPDFPath_GetDrawMode(handle(), fill, new int[1]) != 0
                        && (fill[0] != 0 || strokeWidth() > 4));
    }

    /** Whether it is text that clips what is drawn after it. */
    boolean isClippingText() {
        return isText() && Direct.FPDFTextObj_GetTextRenderMode(address) >= FIRST_CLIPPING_MODE;
    }

    boolean isStroked() {
        int[] stroke = {0};
        return PDFIUM.FPDFPath_GetDrawMode(handle(), new int[1], stroke) != 0 && stroke[0] != 0;
    }

    public int segments() {
        return PDFIUM.FPDFPath_CountSegments(handle());
    }

    /** Whether a path is filled or stroked in a dark colour. */
    public boolean isDark() {
        int[][] colour = new int[4][1];
        int[] fill = {0};
        PDFIUM.FPDFPath_GetDrawMode(handle(), fill, new int[1]);
        if (fill[0] != 0) {
            PDFIUM.FPDFPageObj_GetFillColor(handle(), colour[0], colour[1], colour[2], colour[3]);
        } else {
            PDFIUM.FPDFPageObj_GetStrokeColor(handle(), colour[0], colour[1], colour[2], colour[3]);
        }
        return colour[0][0] + colour[1][0] + colour[2][0] < 300 && isSolid();
    }

    /** It is the same wherever a page or a form XObject draws the same object, and seldom for two others. */
    public String shape() {
        if (kind == Kind.IMAGE) {
            return pixels().width() + " " + pixels().height() + " " + storedBytes();
        }
        Area own = ownArea();
        return kind + " " + own.left() + " " + own.top() + " " + own.right() + " " + own.bottom();
    }

    /** Whether the page's text has something else in the place of its characters. */
    public boolean hasActualText() {
        return hasMark(address, mark -> PDFIUM.FPDFPageObjMark_GetParamValueType(mark, "ActualText") != 0);
    }

    /** Whether a layer or transparency may keep it from being seen. */
    public boolean mayBeVeiled() {
        boolean veiled = isVeiled(address);
        for (PageObjects.Form outer = form; outer != null; outer = outer.form()) {
            veiled |= isVeiled(outer.address());
        }
        return veiled;
    }

    /** Whether a part of it may be out of sight: off the page, clipped, veiled, or beneath one of the later objects. */
    public boolean mayBeHiddenBy(List<PageObject> later) {
        Area most = area().inset(0.01);
        return !clip().contains(most)
                || mayBeVeiled()
                || later.stream()
                        .anyMatch(other -> !other.isText() && other.area().touches(most) && other.isSolid());
    }

    /** Whether it is too simple to tell anything: a shading, a rectangle or a line. */
    public boolean isPlain() {
        return kind == Kind.SHADING || (kind == Kind.PATH && segments() <= 5);
    }

    /** The part of the page that its clipping paths leave, as far as a rectangle can say. It is empty if they are intricate. */
    public Area clip() {
        return leftBy(clips());
    }

    private static Area leftBy(List<Clip> clips) {
        return clips.stream()
                .map(clip -> clip.isRectangle() ? clip.box() : clip.box().inset(0.25))
                .reduce(Area.WHOLE, Area::intersection);
    }

    /** Empty unless all of its clipping paths are upright rectangles. */
    Optional<Area> rectangularClip() {
        List<Clip> clips = clips();
        return clips.stream().allMatch(Clip::isRectangle) ? Optional.of(leftBy(clips)) : Optional.empty();
    }

    /** The size of a picture, in pixels. */
    public Rect pixels() {
        if (pixels == null) {
            int[][] size = new int[2][1];
            PDFIUM.FPDFImageObj_GetImagePixelSize(handle(), size[0], size[1]);
            pixels = new Rect(0, 0, size[0][0], size[1][0]);
        }
        return pixels;
    }

    /** What a picture takes in its file. */
    public long storedBytes() {
        return PDFIUM.FPDFImageObj_GetImageDataRaw(handle(), null, new NativeLong(0))
                .longValue();
    }

    /** The last of a picture's filters, which says how its pixels are coded. */
    String filter() {
        if (filter == null) {
            int last = PDFIUM.FPDFImageObj_GetImageFilterCount(handle()) - 1;
            filter = Strings.utf8(
                    (buffer, length) -> PDFIUM.FPDFImageObj_GetImageFilter(handle(), last, buffer, length));
        }
        return filter;
    }

    boolean isJpeg() {
        return filter().equals("DCTDecode");
    }

    /** A picture's stream as it is in its file, but decrypted. The caller closes it. */
    Memory stored() {
        Memory bytes = new Memory(Math.max(1, storedBytes()));
        PDFIUM.FPDFImageObj_GetImageDataRaw(handle(), bytes, new NativeLong(bytes.size()));
        return bytes;
    }

    boolean isFax() {
        return filter().equals("CCITTFaxDecode");
    }

    /** A picture's stream after all filters but those for pictures alone, such as JPEG's. The caller closes it. */
    Memory data() {
        NativeLong length = PDFIUM.FPDFImageObj_GetImageDataDecoded(handle(), null, new NativeLong(0));
        Memory bytes = new Memory(Math.max(1, length.longValue()));
        PDFIUM.FPDFImageObj_GetImageDataDecoded(handle(), bytes, length);
        return bytes;
    }

    /** Whether a picture is only black and white. A JPEG never is, and asking PDFium about one would decode it. */
    boolean isBilevel(Pointer page) {
        int[] metadata = new int[7];
        return isCodedAsBilevel()
                || (!isLossy()
                        && PDFIUM.FPDFImageObj_GetImageMetadata(handle(), page, metadata) != 0
                        && metadata[BITS_PER_PIXEL] == 1);
    }

    /** All of a picture as it is stored. Empty if it cannot be decoded. */
    public Optional<GreyPixels> storedPicture() {
        return Bitmap.takeGrey(PDFIUM.FPDFImageObj_GetBitmap(handle()));
    }

    /** Gives a picture's stream, as {@link #stored} does, to a function that must not keep it. */
    public <T> T withStored(Function<ByteBuffer, T> reading) {
        try (Memory bytes = stored()) {
            return reading.apply(bytes.getByteBuffer(0, bytes.size()));
        }
    }

    /** Whether it is coded as only black and white can be. */
    public boolean isCodedAsBilevel() {
        return isFax() || filter().equals("JBIG2Decode");
    }

    /** Whether its coding has lost something already. */
    public boolean isLossy() {
        return isJpeg() || filter().equals("JPXDecode");
    }

    Pointer handle() {
        return new Pointer(address);
    }

    private Area ownArea() {
        float[][] edges = new float[4][1];
        Direct.FPDFPageObj_GetBounds(address, edges[0], edges[1], edges[2], edges[3]);
        return new Area(edges[0][0], edges[1][0], edges[2][0], edges[3][0]);
    }

    private float strokeWidth() {
        float[] width = {0};
        PDFIUM.FPDFPageObj_GetStrokeWidth(handle(), width);
        return width[0];
    }

    private static boolean isVeiled(long object) {
        return PDFIUM.FPDFPageObj_HasTransparency(new Pointer(object)) != 0
                || hasMark(
                        object,
                        mark -> Strings.utf16((buffer, length) -> {
                                    NativeLongByReference needed = new NativeLongByReference(new NativeLong(0));
                                    PDFIUM.FPDFPageObjMark_GetName(mark, buffer, length, needed);
                                    return needed.getValue();
                                })
                                .equals("OC"));
    }

    private static boolean hasMark(long object, Predicate<Pointer> wanted) {
        return IntStream.range(0, Direct.FPDFPageObj_CountMarks(object))
                .anyMatch(at -> wanted.test(PDFIUM.FPDFPageObj_GetMark(new Pointer(object), new NativeLong(at))));
    }

    private List<Clip> clips() {
        List<Clip> clips = new ArrayList<>();
        addClips(address, placement, clips);
        for (PageObjects.Form outer = form; outer != null; outer = outer.form()) {
            addClips(outer.address(), outer.placement(), clips);
        }
        return clips;
    }

    private static void addClips(long object, Quad placement, List<Clip> clips) {
        Pointer clip = PDFIUM.FPDFPageObj_GetClipPath(new Pointer(object));
        for (int path = 0; clip != null && path < PDFIUM.FPDFClipPath_CountPaths(clip); path++) {
            int count = PDFIUM.FPDFClipPath_CountPathSegments(clip, path);
            List<Area> points = new ArrayList<>();
            boolean isStraight = true;
            for (int at = 0; at < count && count <= MOST_CLIP_POINTS; at++) {
                Pointer segment = PDFIUM.FPDFClipPath_GetPathSegment(clip, path, at);
                float[][] point = new float[2][1];
                PDFIUM.FPDFPathSegment_GetPoint(segment, point[0], point[1]);
                points.add(placement.part(Area.at(point[0][0], point[1][0])).bounds());
                isStraight &= PDFIUM.FPDFPathSegment_GetType(segment) != CURVE;
            }
            Area box = points.stream().reduce(Area::union).orElse(Area.at(0, 0));
            clips.add(new Clip(
                    box, isStraight && box.size() > 0 && count <= 5 && sizeWithin(points) > 0.999 * box.size()));
        }
    }

    /** The size of the polygon that has these corners. */
    private static double sizeWithin(List<Area> corners) {
        double twice = 0;
        for (int at = 0; at < corners.size(); at++) {
            Area next = corners.get((at + 1) % corners.size());
            twice += corners.get(at).left() * next.top()
                    - next.left() * corners.get(at).top();
        }
        return Math.abs(twice) / 2;
    }
}
