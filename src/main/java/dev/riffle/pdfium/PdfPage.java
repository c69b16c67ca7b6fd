package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.sun.jna.Pointer;
import dev.riffle.model.GreyPixels;
import dev.riffle.model.Look;
import dev.riffle.model.PageId;
import dev.riffle.model.PageSpace;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.measure.Lines;
import dev.riffle.model.text.PageDetails;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.RawText;
import dev.riffle.model.text.Sieve;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A loaded page, which its document closes. */
public final class PdfPage {

    /** Wide enough that an image of up to twice this width is decoded in full. */
    private static final int WIDEST_ROW = 1 << 15;

    /** The side of the small picture by which photographs are told from scans. */
    private static final int SAMPLE_SIDE = 400;

    /** A page with fewer characters of text is taken to have only its page number. */
    private static final int LONGEST_NUMBER = 50;

    /** A page with more characters is not looked through for pictures. */
    private static final int LONGEST_NOTICE = 1200;

    private static final int MANY_SHAPES = 10;

    private final int index;
    private final Pointer document;
    private final Pointer handle;
    private final Pointer form;
    private final DictionaryReader beyond;
    private final PagePainter painter;
    private boolean knownToForm;
    private List<Integer> layered = List.of();

    private int decodedWidth;
    private @Nullable PageObjects objects;
    private @Nullable List<Area> photographs;

    PdfPage(int index, Pointer document, Pointer handle, Pointer form, DictionaryReader beyond) {
        this.beyond = beyond;
        this.index = index;
        this.document = document;
        this.handle = handle;
        this.form = form;
        painter = new PagePainter(
                handle, this::space, image -> beyond.samplesOfPlainPicture(index, image.pixels(), image.storedBytes()));
    }

    /**
     * Draws into a bitmap its area of a raster, with annotations and form values.
     *
     * @throws CancellationException if it was told to stop, which it can notice only between objects
     */
    public void render(Bitmap bitmap, Raster raster, BooleanSupplier stop) throws PdfException {
        loadForm();

        Runnable restore = AnnotationDrawing.hide(
                handle,
                layered.stream()
                        .filter(annotation -> beyond.isHiddenByLayer(
                                index, annotation, raster.look().isForPaper()))
                        .collect(Collectors.toSet()));
        Runnable restoreComments = raster.look() == Look.PRINT_WITHOUT_COMMENTS
                ? AnnotationDrawing.changeFlags(handle, Annotation::isComment, each -> Annotation.HIDDEN)
                : () -> {};
        try {
            drawAll(bitmap, raster, stop);
        } finally {
            restoreComments.run();
            restore.run();
        }
    }

    private void drawAll(Bitmap bitmap, Raster raster, BooleanSupplier stop) throws PdfException {

        Rect area = bitmap.area();
        if (area.width() < raster.width() && area.height() < raster.height()) {
            decodeJpeg2000Sharply(raster, stop);
        }
        List<Area> kept = raster.look() == Look.DARK ? photographs(raster.page(), stop) : List.of();
        // Whoever asks for grey or for the content only looks into it, and may have turned objects off.
        if (bitmap.isGrey() || raster.look() == Look.CONTENT_ONLY || raster.look() == Look.COMPARED) {
            draw(bitmap, raster, 0, stop);
        } else {
            painter.paint(bitmap, raster, stop);
        }
        Runnable drawFields = () -> PDFIUM.FPDF_FFLDraw(
                form,
                bitmap.handle(),
                handle,
                -area.x(),
                -area.y(),
                raster.width(),
                raster.height(),
                raster.rotation().quarterTurns(),
                PagePainter.flagsFor(raster.look()));
        if (raster.look().isForPaper()) {
            // PDFium draws fields as they are on screen even when it prints.
            Runnable restore = AnnotationDrawing.changeFlags(
                    handle, subtype -> subtype == Annotation.WIDGET, Annotation::flagsAsOnPaper);
            drawFields.run();
            restore.run();
        } else if (raster.look() != Look.CONTENT_ONLY) {
            drawFields.run();
        }
        if (raster.look() == Look.DARK) {
            Darkness.apply(
                    bitmap,
                    kept.stream().map(raster::pixelsOf).filter(area::overlaps).toList());
        }
    }

    /** If the page cannot have the phrase, its body is a mere sign. With an empty phrase it is always whole. */
    public String text(String phrase) throws PdfException {
        try (LaidOutText text = laidOut()) {
            boolean wanted = phrase.isEmpty()
                    || text.isBlank()
                    || Sieve.mayHave(text.glyphs().chars(), phrase);
            return RawText.joined(wanted ? text.chars() : Sieve.PASSED_OVER, asides(text, this::space));
        }
    }

    /** Whether it is no scan, and has much visible text, nearly all of it upright as its file shows it. */
    public boolean hasUprightText() throws PdfException {
        if (isScan()) {
            return false;
        }
        try (LaidOutText text = laidOut()) {
            return !text.hasLayer() && text.isUpright(space());
        }
    }

    public boolean hasAnnotations() {
        return Annotations.hasMarkup(handle);
    }

    public PageDetails details(boolean withLinks) throws PdfException {
        PageSpace space = space();
        try (LaidOutText text = laidOut()) {
            return new PageDetails(
                    space,
                    text.withBoxes(space).with(asides(text, () -> space)),
                    withLinks ? links(text, space) : List.of(),
                    Annotations.notes(handle, space),
                    hasAnnotations(),
                    isScan() && text.isOnlyANotice(space));
        }
    }

    private List<PageDetails.Link> links(LaidOutText text, PageSpace space) {
        return Stream.concat(
                        Annotations.links(document, handle, space, annotation -> beyond.targetOfLink(index, annotation))
                                .stream(),
                        text.writtenLinks(space).stream())
                .limit(PageDetails.MOST_LINKS)
                .toList();
    }

    /** The caller closes it, before the next page is loaded. */
    public PageContent content(BooleanSupplier stop) throws PdfException {
        return new PageContent(this, document, laidOut(), stop);
    }

    Pointer handle() {
        return handle;
    }

    int index() {
        return index;
    }

    void close() {
        if (knownToForm) {
            PDFIUM.FORM_OnBeforeClosePage(handle, form);
        }
        PDFIUM.FPDF_ClosePage(handle);
    }

    /**
     * Makes the page known to the form. That parses every annotation, so it is put off: the text of a page without
     * fields does not need it.
     */
    @CanIgnoreReturnValue
    Pointer loadForm() {
        if (!knownToForm) {
            // This comes first. Otherwise PDFium makes up its own appearance for a text box: one line, in Latin letters
            // only.
            layered = AnnotationDrawing.prepare(handle, annotation -> beyond.appearanceOf(index, annotation));
            PDFIUM.FORM_OnAfterLoadPage(handle, form);
            knownToForm = true;
        }
        return form;
    }

    /** Invisible text is taken for a recognised layer only where there is something to recognise. */
    private LaidOutText laidOut() throws PdfException {
        return new LaidOutText(
                handle,
                () -> (!pictures().isEmpty() || objects().shapes() > MANY_SHAPES)
                        && objects().hasInvisibleText());
    }

    private List<PageText.Aside> asides(LaidOutText text, Supplier<PageSpace> space) {
        boolean unread = seemsUnread(text);
        List<PageText.Aside> own = Annotations.asides(handle, this::loadForm, space);
        return unread ? Stream.concat(Stream.of(RawText.UNREAD), own.stream()).toList() : own;
    }

    /**
     * Whether the page seems to show words that are not in its text. The less text there is, the fewer pictures or shapes
     * it takes. Many shapes may be letters that were turned into outlines. This is only a quick guess.
     */
    private boolean seemsUnread(LaidOutText text) {
        if (text.isBlank()) {
            return objects().shapes() > 0 || !pictures().isEmpty();
        }
        return (text.length() < LONGEST_NOTICE && isScan())
                ? text.hasFewRecognised() && text.isOnlyANotice(space())
                : text.isGarbled()
                        || (text.length() < LONGEST_NUMBER
                                && (objects().pictured() > 0.05 || objects().shapes() > MANY_SHAPES));
    }

    /** Of any kind, also links and fields. */
    public int annotationCount() {
        return Direct.FPDFPage_GetAnnotCount(Pointer.nativeValue(handle));
    }

    /** Whether pictures cover most of it. */
    public boolean isScan() {
        return objects().pictured() > 0.5;
    }

    PageSpace space() {
        double[] corner = pagePoint(0, 0);
        double[] right = pagePoint(1, 0);
        double[] below = pagePoint(0, 1);
        return new PageSpace(
                corner[0],
                corner[1],
                right[0] - corner[0],
                right[1] - corner[1],
                below[0] - corner[0],
                below[1] - corner[1]);
    }

    /**
     * A corner of the page in its own coordinates, found by treating the page as one pixel. Each argument is 0 or 1.
     */
    private double[] pagePoint(int across, int down) {
        double[] x = {0};
        double[] y = {0};
        PDFIUM.FPDF_DeviceToPage(handle, 0, 0, 1, 1, 0, across, down, x, y);
        return new double[] {Double.isFinite(x[0]) ? x[0] : 0, Double.isFinite(y[0]) ? y[0] : 0};
    }

    /** The caller closes it. */
    public StoredPicture pixelsOf(PageObject picture) {
        return new StoredPicture(
                picture,
                picture.isJpeg()
                        ? beyond.samplesOfPlainPicture(index, picture.pixels(), picture.storedBytes())
                        : Optional.empty());
    }

    /** Those that can be seen in a picture of it, as its file shows it. */
    public Lines linesIn(GreyPixels picture) {
        DrawnLines lines = new DrawnLines(picture);
        PageObjects.forEachPath(handle, space(), lines::addPath);
        return lines.all();
    }

    public List<PageObject> pictures() {
        return objects().images();
    }

    private PageObjects objects() {
        objects = objects == null ? new PageObjects(handle, space(), Integer.MAX_VALUE) : objects;
        return objects;
    }

    /**
     * The images that the dark look leaves alone. They are judged once, on the whole page, so that every tile and zoom
     * agrees.
     */
    private List<Area> photographs(PageId page, BooleanSupplier stop) throws PdfException {
        if (photographs == null && !pictures().isEmpty()) {
            Raster small = new Raster(page, SAMPLE_SIDE, SAMPLE_SIDE, Rotation.NONE, Look.NORMAL);
            try (Bitmap sample = new Bitmap(small.bounds())) {
                painter.paint(sample, small, stop);
                photographs = pictures().stream()
                        .filter(image ->
                                Darkness.isPhotograph(sample, small.pixelsOf(image.area())) && !image.isBilevel(handle))
                        .map(PageObject::area)
                        .toList();
            }
        }
        return photographs == null ? List.of() : photographs;
    }

    /**
     * PDFium decodes JPEG 2000 only as finely as the bitmap is large, whatever the zoom, so a piece of a page would
     * blur. Drawing the page first into one row of its full width leaves sharp images in the page's cache.
     */
    private void decodeJpeg2000Sharply(Raster raster, BooleanSupplier stop) throws PdfException {
        int wanted = Math.min(Math.max(raster.width(), raster.height()), WIDEST_ROW);
        if (wanted > decodedWidth && objects().hasJpeg2000()) {
            Raster flat = new Raster(raster.page(), wanted, 1, Rotation.NONE, Look.NORMAL);
            try (Bitmap row = new Bitmap(flat.bounds())) {
                draw(row, flat, 0, stop);
                decodedWidth = wanted;
            }
        }
    }

    /** Leaves all of the drawing to PDFium. */
    void draw(Bitmap bitmap, Raster raster, int moreFlags, BooleanSupplier stop) throws PdfException {
        painter.draw(bitmap, raster, PagePainter.flagsFor(raster.look()) | moreFlags, stop);
    }
}
