package dev.riffle.worker.ocr;

import dev.riffle.model.Fault;
import dev.riffle.model.GreyPixels;
import dev.riffle.model.Languages;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.Recognised;
import dev.riffle.model.Rect;
import dev.riffle.model.Sentences;
import dev.riffle.model.Words;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.reading.Arrangement;
import dev.riffle.model.scan.Posture;
import dev.riffle.model.text.PageText;
import dev.riffle.pdfium.PageContent;
import dev.riffle.pdfium.PageObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads the ink of a page that its own text does not account for: pictures, outlines, patterns, and text whose characters
 * cannot be trusted. It draws just those objects, so an ordinary page of text is not even drawn.
 */
public final class Recogniser {
    /** In points. A path that is thinner is a rule, unless there are so many that they could make up letters. */
    private static final double THICKEST_RULE = 3;

    private static final int MOST_RULES = 40;

    /** In points. Objects with more room above and below them are drawn and read by themselves. */
    private static final double APART = 24;

    /** Below this, the words are guesses: the page is in handwriting, or in another script. */
    private static final double LEGIBLE = 45;

    /** The share of the blots that a layer must lie on, for the page to count as recognised. */
    private static final double COVERED = 0.6;

    private static final double FINER = 2.5;
    private static final int MOST_COVERS = 500;
    private static final long LARGEST_PICTURE = 80_000_000;

    /** A part of the page as it was drawn for reading, and the quad that takes its pixels to the page. */
    private record Part(GreyPixels picture, Blots blots, Quad placement) {}

    private final Tesseract tesseract = new Tesseract();
    private final PictureReader reader = new PictureReader(tesseract, 1);

    /** Narrow letters are read as well and a quarter sooner, and with other mistakes than the search made. */
    private final PictureReader checker = new PictureReader(tesseract, 0.7);

    private final Mappings mappings = new Mappings(tesseract);

    public List<String> languages() throws PdfException {
        return tesseract.languages();
    }

    /** For a page that is drawn at about 150 dpi. Empty unless some of its words can be read. */
    public Optional<Posture> postureOf(GreyPixels page, Languages languages) throws PdfException {
        tesseract.want(languages);
        return new Orientation(tesseract, page).posture();
    }

    /** The size is that of the page as its file shows it, and the raster is of all of it. */
    public Recognised read(
            PageContent content, PageSize size, Raster raster, Languages languages, Recognised.Purpose purpose)
            throws PdfException {
        tesseract.want(languages);
        if (purpose == Recognised.Purpose.CHECK) {
            List<Tesseract.Found> found =
                    read(partOf(content.draw(raster, raster.bounds(), any -> true), raster.bounds(), raster), checker);
            return new Recognised(Recognised.Finding.READ, Words.NONE, arranged(found, size), Words.NONE);
        }
        if (content.isCutShort()) {
            throw new PdfException(
                    Fault.DAMAGED, "it has more than " + Sentences.count(PageText.MOST_DRAWN, "character"));
        }
        Set<PageObject> doubtful = mappings.doubtfulIn(content, size);
        Predicate<PageObject> unaccounted = object -> !object.isText() || doubtful.contains(object);
        List<Part> parts = new ArrayList<>();
        for (Rect band : bandsOf(content.objects().stream().filter(unaccounted).toList(), size, raster)) {
            parts.add(partOf(content.draw(raster, band, unaccounted), band, raster));
        }
        if (parts.stream().allMatch(part -> part.blots().clusters().isEmpty())) {
            Recognised.Finding finding = content.hasLayer() ? Recognised.Finding.LAYER : Recognised.Finding.TEXT;
            return new Recognised(
                    finding, Words.NONE, Words.NONE, readElsewhere(content, size, raster, purpose, List.of()));
        }
        OwnWords own = new OwnWords(content);
        if (purpose == Recognised.Purpose.MISSING_WORDS && liesOnTheInk(own, parts)) {
            return Recognised.nothing(Recognised.Finding.LAYER);
        }
        List<Tesseract.Found> found = new ArrayList<>();
        for (Part part : parts) {
            found.addAll(read(part, reader));
        }
        Words seen = arranged(found, size);
        Words elsewhere = readElsewhere(content, size, raster, purpose, found);
        double confidence = PictureReader.confidenceOf(found);

        if (confidence < LEGIBLE && own.areFew()) {
            return new Recognised(Recognised.Finding.UNREAD, Words.NONE, seen, elsewhere);
        }
        boolean replaces = own.hasLayer()
                && (purpose == Recognised.Purpose.AGAIN
                        || (purpose == Recognised.Purpose.REDACTION
                                && confidence >= PictureReader.CONVINCING
                                && !own.layerAgreesWith(seen)));
        // In a photograph or a chart, Tesseract sees words that are none.
        double least = content.isScan() ? 0 : PictureReader.CONVINCING;
        Words added = arranged(
                found.stream()
                        .filter(each -> each.confidence() >= least && !own.have(each.word(), !replaces))
                        .toList(),
                size);
        Recognised.Finding finding = !added.isEmpty()
                ? Recognised.Finding.READ
                : own.hasLayer() ? Recognised.Finding.LAYER : Recognised.Finding.TEXT;
        return new Recognised(finding, replaces && !added.isEmpty() ? added.replacingLayer() : added, seen, elsewhere);
    }

    /** The strips of the page that have anything which could be writing, in pixels. */
    private static List<Rect> bandsOf(List<PageObject> objects, PageSize size, Raster raster) {
        Map<Boolean, List<PageObject>> thin = objects.stream()
                .collect(Collectors.partitioningBy(object -> object.kind() == PageObject.Kind.PATH
                        && Math.min(
                                        object.area().width() * size.widthPoints(),
                                        object.area().height() * size.heightPoints())
                                < THICKEST_RULE));
        List<PageObject> rules = thin.getOrDefault(true, List.of());
        return bandsOf(
                (rules.size() > MOST_RULES ? objects : thin.getOrDefault(false, List.of()))
                        .stream().map(PageObject::area),
                size,
                raster);
    }

    private static List<Rect> bandsOf(Stream<Area> areas, PageSize size, Raster raster) {
        int apart = (int) (APART * raster.height() / size.heightPoints());
        List<Rect> bands = new ArrayList<>();
        areas.map(area -> raster.pixelsOf(area.intersection(Area.WHOLE)))
                .filter(box -> box.width() > 0 || box.height() > 0)
                .map(box -> box.grown(4).intersection(raster.bounds()))
                .sorted(Comparator.comparingInt(Rect::y))
                .forEachOrdered(box -> {
                    boolean joins = !bands.isEmpty()
                            && box.y() < bands.get(bands.size() - 1).bottom() + apart;
                    bands.add(joins ? Rect.around(List.of(bands.remove(bands.size() - 1), box)) : box);
                });
        return bands;
    }

    private static Part partOf(GreyPixels picture, Rect band, Raster raster) {
        return new Part(
                picture,
                new Blots(picture),
                new Quad(band.x(), band.y(), 1, 0, 0, 1).scaled(1.0 / raster.width(), 1.0 / raster.height()));
    }

    private static boolean liesOnTheInk(OwnWords own, List<Part> parts) {
        List<Quad> blots = parts.stream()
                .flatMap(part -> part.blots().clusters().stream()
                        .flatMap(cluster -> cluster.blots().stream())
                        .map(blot -> part.placement().carry(blot.asQuad())))
                .toList();
        return own.hasLayer() && blots.stream().filter(own::layerCovers).count() >= COVERED * blots.size();
    }

    private static List<Tesseract.Found> read(Part part, PictureReader by) throws PdfException {
        return by.read(part.picture(), part.blots()).stream()
                .map(each -> each.at(part.placement().carry(each.word().quad())))
                .toList();
    }

    /** What is cropped or covered can still be taken out of the file whole. */
    private Words readElsewhere(
            PageContent content, PageSize size, Raster raster, Recognised.Purpose purpose, List<Tesseract.Found> seen)
            throws PdfException {
        if (purpose != Recognised.Purpose.REDACTION) {
            return Words.NONE;
        }
        List<Tesseract.Found> found = new ArrayList<>();
        List<PageObject> objects = content.objects();
        for (int at = 0; at < objects.size(); at++) {
            PageObject image = objects.get(at);
            if (image.kind() == PageObject.Kind.IMAGE
                    && image.pixels().area() > 400
                    && (isDrawnSmall(image, raster) || image.mayBeHiddenBy(objects.subList(at + 1, objects.size())))) {
                if (image.pixels().area() > LARGEST_PICTURE) {
                    throw new PdfException(Fault.DAMAGED, "it hides a part of a picture that is too large to read");
                }
                Optional<GreyPixels> stored = image.storedPicture();
                if (stored.isPresent()) {
                    Quad pixel = new Quad(
                            0,
                            0,
                            1.0 / stored.get().width(),
                            0,
                            0,
                            1.0 / stored.get().height());
                    found.addAll(read(
                            new Part(
                                    stored.get(),
                                    new Blots(stored.get()),
                                    image.picture().carry(pixel)),
                            reader));
                }
            }
        }
        Set<PageObject> covered = coveredOutlinesAmong(objects);
        for (Rect band : bandsOf(List.copyOf(covered), size, raster)) {
            found.addAll(read(partOf(content.draw(raster, band, covered::contains), band, raster), reader));
        }
        found.removeIf(each -> seen.stream()
                .anyMatch(shown -> shown.word().quad().hasMiddleOf(each.word().quad())
                        && shown.word().text().equals(each.word().text())));
        for (Rect band : bandsOf(content.pictorialAnnotations().stream(), size, raster)) {
            found.addAll(read(partOf(content.drawPictorialAnnotations(raster, band), band, raster), reader));
        }
        return arranged(found, size);
    }

    /** Then it may have writing that shows only to somebody who zooms in. */
    private static boolean isDrawnSmall(PageObject image, Raster raster) {
        return image.pixels().area()
                        > FINER * FINER * image.area().size() * raster.bounds().area()
                && image.pixels().area() <= LARGEST_PICTURE;
    }

    /** The paths that could be letters, and that a later box or picture lies over. */
    private static Set<PageObject> coveredOutlinesAmong(List<PageObject> objects) {
        Set<PageObject> covered = new HashSet<>();
        List<Area> covers = new ArrayList<>();
        for (int at = objects.size() - 1; at >= 0; at--) {
            PageObject object = objects.get(at);
            if (object.kind() == PageObject.Kind.PATH && !object.isPlain()) {
                if (covers.stream()
                        .anyMatch(cover -> cover.intersection(object.area()).size()
                                > 0.2 * object.area().size())) {
                    covered.add(object);
                }
            } else if (!object.isText()
                    && covers.size() < MOST_COVERS
                    && object.area().size() > 1e-4
                    && object.isSolid()) {
                covers.add(object.area());
            }
        }
        return covered;
    }

    private static Words arranged(List<Tesseract.Found> found, PageSize size) {
        return Arrangement.of(
                found.stream().map(Tesseract.Found::word).limit(Words.MOST).toList(), size);
    }
}
