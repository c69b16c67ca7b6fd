package dev.riffle.pdfium;

import static java.util.Objects.requireNonNull;

import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import java.awt.color.CMMException;
import java.awt.color.ProfileDataException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The pictures of a page that simply cover a rectangle, as a scan or a photograph does. Riffle paints those itself, from no more pixels than are
 * needed, and has PDFium draw what lies beneath and above them. Any other picture is left to PDFium.
 */
final class PlainPictures {
    /** A pass for each picture must not cost more than it saves. PDFium decodes this many pixels in about a millisecond. */
    private static final int FEWEST_PIXELS = 200_000;

    /** PDFium decodes a picture only once, however often a page shows it. */
    private static final int MOST_PLACEMENTS = 3;

    /** In pixels. PDFium computes in floats, so an edge that is meant to be whole or level is only nearly so. */
    private static final double NEARLY = 0.01;

    /** Has PDFium draw the objects that are active, and the annotations too if it is the last pass. */
    interface Pass {
        void draw(boolean isLast) throws PdfException;
    }

    private record Plain(Area clip, DictionaryReader.Samples samples, Consumer<int[]> colours) {}

    private final List<PageObject> objects;
    private final Map<PageObject, Plain> plain = new HashMap<>();

    /** The objects are all of the page's, in the order of drawing. */
    PlainPictures(List<PageObject> objects, Function<PageObject, Optional<DictionaryReader.Samples>> samples) {
        this.objects = objects;
        Map<String, Long> placements = objects.stream()
                .filter(object -> object.kind() == PageObject.Kind.IMAGE)
                .collect(Collectors.groupingBy(PageObject::shape, Collectors.counting()));
        // PDFium does not tell which objects are clipped by text.
        objects.stream()
                .takeWhile(object -> !object.isClippingText())
                .filter(object -> object.kind() == PageObject.Kind.IMAGE && mayBePlain(object) && !object.mayBeVeiled())
                .filter(image -> placements.getOrDefault(image.shape(), 0L) <= MOST_PLACEMENTS)
                .forEach(image -> image.rectangularClip()
                        .flatMap(clip -> samples.apply(image)
                                .filter(own -> own.isBilevel() != image.isJpeg())
                                .flatMap(own -> coloursOf(own).map(colours -> new Plain(clip, own, colours))))
                        .ifPresent(found -> plain.put(image, found)));
    }

    static boolean areWorthLookingFor(List<PageObject> images) {
        return images.stream()
                        .filter(PlainPictures::mayBePlain)
                        .mapToLong(image -> image.pixels().area())
                        .sum()
                >= FEWEST_PIXELS;
    }

    private static boolean mayBePlain(PageObject image) {
        return image.isJpeg() || image.isFax() || image.filter().equals("FlateDecode");
    }

    boolean isEmpty() {
        return plain.isEmpty();
    }

    /** Draws the whole page, in as many passes as it takes to keep its order. */
    void draw(Bitmap bitmap, Raster raster, Pass pdfium, BooleanSupplier stop) throws PdfException {
        List<PageObject> waiting = new ArrayList<>();
        activate(objects, false);
        try {
            for (PageObject object : objects) {
                Optional<Runnable> painting =
                        plain.containsKey(object) ? painting(object, bitmap, raster) : Optional.empty();
                if (painting.isEmpty()) {
                    waiting.add(object);
                    continue;
                }
                if (!waiting.isEmpty()) {
                    activate(waiting, true);
                    pdfium.draw(false);
                    activate(waiting, false);
                    waiting.clear();
                }
                if (stop.getAsBoolean()) {
                    throw new CancellationException();
                }
                painting.get().run();
            }
            activate(waiting, true);
            pdfium.draw(true);
        } finally {
            activate(objects, true);
        }
    }

    /** Empty if the picture is enlarged or out of sight, or cannot be decoded. */
    private Optional<Runnable> painting(PageObject image, Bitmap bitmap, Raster raster) throws PdfException {
        Plain own = requireNonNull(plain.get(image));
        Quad place = image.picture().turned(raster.rotation()).scaled(raster.width(), raster.height());
        Rect box = around(place.bounds());
        Rect part = box.intersection(bitmap.area())
                .intersection(around(Quad.of(own.clip().turned(raster.rotation()))
                        .scaled(raster.width(), raster.height())
                        .bounds()));
        boolean isTurned = Math.abs(place.alongX()) + Math.abs(place.downY()) < NEARLY;
        boolean isLevel = Math.abs(place.alongY()) + Math.abs(place.downX()) < NEARLY;
        int width = isTurned ? box.height() : box.width();
        int height = isTurned ? box.width() : box.height();
        if (part.isEmpty() || place.isEmpty()) {
            return Optional.empty();
        }
        if (isTurned == isLevel) {
            Rect level = new Rect(0, 0, (int) Math.ceil(place.width()), (int) Math.ceil(place.height()));
            return PictureDecoder.SHARED
                    .decode(image, own.samples(), level.width(), level.height())
                    .map(source -> () -> {
                        try (Bitmap reduced = new Bitmap(level)) {
                            reduced.fillFrom(source, own.colours());
                            Slanting.paint(reduced, place, part, bitmap);
                        }
                    });
        }
        Reduction.Place whole = new Reduction.Place(
                box, isTurned, place.alongX() + place.downX() < 0, place.alongY() + place.downY() < 0);
        return PictureDecoder.SHARED
                .decode(image, own.samples(), width, height)
                .map(source -> () -> Reduction.paint(source, whole, part, bitmap, own.colours()));
    }

    /** What turns a line of decoded pixels into the screen's colours. Empty if the picture's profile cannot be used. */
    static Optional<Consumer<int[]>> coloursOf(DictionaryReader.Samples samples) {
        try {
            return Optional.of(
                    samples.profile().length == 0
                            ? line -> {}
                            : new IccProfile(samples.profile(), samples.components()));
        } catch (IllegalArgumentException | CMMException | ProfileDataException unusable) {
            return Optional.empty();
        }
    }

    /** PDFium too stretches a picture, and a clipping rectangle, to every pixel that it touches. */
    private static Rect around(Area area) {
        return Rect.between(
                pixelOf(area.left()), pixelOf(area.top()), -pixelOf(-area.right()), -pixelOf(-area.bottom()));
    }

    private static int pixelOf(double edge) {
        return (int) Math.floor(Math.max(-Raster.LARGEST_SIDE, Math.min(edge + NEARLY, Raster.LARGEST_SIDE)));
    }

    private static void activate(List<PageObject> some, boolean active) {
        some.forEach(object -> Direct.FPDFPageObj_SetIsActive(object.address, active ? 1 : 0));
    }
}
