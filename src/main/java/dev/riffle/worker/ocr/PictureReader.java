package dev.riffle.worker.ocr;

import dev.riffle.model.GreyPixels;
import dev.riffle.model.PdfException;
import dev.riffle.model.Rect;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.geometry.Rotation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds the words in a picture, at any angle. Tesseract passes over what its idea of a page leaves out, such as a word by
 * itself, a pale watermark or white letters on black. So whatever looks like writing and has no word is read again, alone.
 */
final class PictureReader {
    /** Out of 100. Text that is upside down gets about 35, and a fair scan over 85. */
    static final double CONVINCING = 65;

    private static final int LATER_PASSES = 3;

    /** What is read with less confidence may be writing at another angle, and is tried again. */
    private static final double SURE = 55;

    // The heights of letters that Tesseract reads best, in pixels.
    private static final double LOWEST = 14;
    private static final double HIGHEST = 56;

    private static final double MOST_PIXELS = 60e6;
    private static final int MOST_STRAYS = 8000;
    private static final int MOST_KEPT = 64;

    private final Tesseract tesseract;
    private final double narrowing;

    /** By a picture's digest, the least recently used first. Many files have one logo on every page. */
    private final Map<String, List<Tesseract.Found>> kept = new LinkedHashMap<>(16, 0.75f, true);

    /** {@code narrowing} is the part of their width that letters are given to Tesseract with. */
    PictureReader(Tesseract tesseract, double narrowing) {
        this.tesseract = tesseract;
        this.narrowing = narrowing;
    }

    /** The mean confidence, weighted by the length of each word, since specks are read as short words. */
    static double confidenceOf(List<Tesseract.Found> found) {
        return found.stream()
                        .mapToDouble(
                                each -> each.confidence() * each.word().text().length())
                        .sum()
                / Math.max(
                        1,
                        found.stream()
                                .mapToInt(each -> each.word().text().length())
                                .sum());
    }

    /** The quads are in pixels. Tesseract is not needed for a picture that has nothing like writing. */
    List<Tesseract.Found> read(GreyPixels picture, Blots blots) throws PdfException {
        if (blots.clusters().isEmpty()) {
            return List.of();
        }
        String key = tesseract.wanted() + picture.digest();
        List<Tesseract.Found> found = kept.get(key);
        if (found == null) {
            found = readAfresh(picture, blots);
            kept.put(key, found);
            if (kept.size() > MOST_KEPT) {
                kept.remove(kept.keySet().iterator().next());
            }
        }
        return found;
    }

    private List<Tesseract.Found> readAfresh(GreyPixels picture, Blots blots) throws PdfException {
        List<Tesseract.Found> found = new ArrayList<>(readAnyWayUp(picture, blots, Tesseract.Layout.PAGE));
        for (int pass = 0; pass < LATER_PASSES; pass++) {
            List<Tesseract.Found> sure =
                    found.stream().filter(each -> each.confidence() >= SURE).toList();
            Optional<GreyPixels> rest = restOf(picture, blots, sure);
            Optional<Blots> left =
                    rest.map(Blots::new).filter(any -> !any.clusters().isEmpty());
            List<Tesseract.Found> more = left.isEmpty()
                    ? List.of()
                    : readAnyWayUp(rest.get(), left.get(), Tesseract.Layout.SCATTERED).stream()
                            .filter(each -> each.confidence() >= CONVINCING / 2
                                    && each.word()
                                                    .text()
                                                    .chars()
                                                    .filter(Character::isLetterOrDigit)
                                                    .count()
                                            > 1)
                            .toList();
            List<Tesseract.Found> better = more.stream()
                    .filter(each -> found.stream()
                            .noneMatch(old -> overlap(old, each) && old.confidence() >= each.confidence()))
                    .toList();
            found.removeIf(old -> !sure.contains(old) && better.stream().anyMatch(each -> overlap(old, each)));
            found.addAll(better);
            if (better.stream().noneMatch(each -> each.confidence() >= SURE)) {
                break;
            }
        }
        return withStrayBlots(found, blots);
    }

    private static boolean overlap(Tesseract.Found one, Tesseract.Found other) {
        return other.word().quad().touches(one.word().quad().inset(0.3));
    }

    /**
     * Tesseract's box for a word that is spaced out leaves out letters that it has read. So a blot that no word covers
     * goes to the most widely spaced word beside it.
     */
    private static List<Tesseract.Found> withStrayBlots(List<Tesseract.Found> found, Blots blots) {
        List<Tesseract.Found> words = new ArrayList<>(found);
        List<Quad> all = blots.clusters().stream()
                .flatMap(cluster -> cluster.blots().stream())
                .limit(MOST_STRAYS)
                .map(Rect::asQuad)
                .toList();
        for (Quad blot : all) {
            if (words.stream().noneMatch(each -> each.word().quad().hasMiddleOf(blot))) {
                IntStream.range(0, words.size())
                        .filter(at -> isBeside(words.get(at).word().quad(), blot))
                        .boxed()
                        .max(Comparator.comparingDouble(
                                at -> words.get(at).word().quad().width()
                                        / words.get(at).word().text().length()))
                        .ifPresent(at -> {
                            Quad word = words.get(at).word().quad();
                            Area place = word.placeOf(blot);
                            words.set(
                                    at,
                                    words.get(at)
                                            .at(word.part(new Area(
                                                    Math.min(0, place.left()), 0, Math.max(1, place.right()), 1))));
                        });
            }
        }
        return words;
    }

    private static boolean isBeside(Quad word, Quad blot) {
        return word.distanceAcross(blot.middleX(), blot.middleY()) == 0
                && word.distanceAlong(blot.middleX(), blot.middleY()) < word.height()
                && Math.abs(word.placeOf(blot).height() - 0.8) < 0.4;
    }

    /** The blots that no word covers and that stand on plain paper, black on white. */
    private static Optional<GreyPixels> restOf(GreyPixels picture, Blots blots, List<Tesseract.Found> found) {
        GreyPixels rest = null;
        for (Blots.Cluster cluster : blots.clusters()) {
            List<Quad> near = found.stream()
                    .map(each -> each.word().quad().inset(-0.1))
                    .filter(quad -> picture.within(quad.bounds()).overlaps(cluster.box()))
                    .toList();
            for (Rect blot : cluster.blots()) {
                if (near.stream()
                        .noneMatch(
                                quad -> quad.contains(blot.x() + blot.width() / 2.0, blot.y() + blot.height() / 2.0))) {
                    // Wide enough for the dots and the thin letters beside it.
                    Rect box = blot.grown(Math.min(cluster.size(), 40) / 2 + 2).intersection(picture.bounds());
                    GreyPixels.Shades shades = picture.shadesIn(box);
                    if (shades.shareNear(shades.paper(), shades.contrast() / 6) > 0.5 && shades.contrast() > 0) {
                        rest = rest == null
                                ? GreyPixels.filled(picture.width(), picture.height(), GreyPixels.WHITE)
                                : rest;
                        copyAsBlackOnWhite(picture, box, shades, rest);
                    }
                }
            }
        }
        return Optional.ofNullable(rest);
    }

    private static void copyAsBlackOnWhite(GreyPixels from, Rect box, GreyPixels.Shades shades, GreyPixels to) {
        int ink = shades.ink();
        int range = shades.paper() - ink;
        for (int y = box.y(); y < box.bottom(); y++) {
            for (int x = box.x(); x < box.right(); x++) {
                int grey = (from.at(x, y) - ink) * GreyPixels.WHITE / range;
                to.bytes()[y * to.width() + x] = (byte) Math.max(0, Math.min(grey, GreyPixels.WHITE));
            }
        }
    }

    /** Tesseract tells lines that run up or down from level ones, but not which way, and reads only level ones well. */
    private List<Tesseract.Found> readAnyWayUp(GreyPixels picture, Blots blots, Tesseract.Layout layout)
            throws PdfException {
        double tilt = blots.tilt();
        List<Tesseract.Found> found = readAt(tilt, picture, blots, layout);
        Rotation turn = usualTurnOf(found).plus(confidenceOf(found) < CONVINCING ? Rotation.HALF : Rotation.NONE);
        if (turn != Rotation.NONE && (!found.isEmpty() || Math.abs(tilt) > 1)) {
            List<Tesseract.Found> turned = readAt(tilt - turn.quarterTurns() * Math.PI / 2, picture, blots, layout);
            return confidenceOf(turned) > Math.min(confidenceOf(found), CONVINCING) ? turned : found;
        }
        return found;
    }

    /** Reads the part that has blots, straightened, and at a size that suits Tesseract. */
    private List<Tesseract.Found> readAt(double angle, GreyPixels picture, Blots blots, Tesseract.Layout layout)
            throws PdfException {
        Quad axes = new Quad(0, 0, Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle));
        Area inked = blots.clusters().stream()
                .map(cluster -> axes.placeOf(cluster.box().asQuad()))
                .reduce(Area::union)
                .orElseThrow();
        int size = blots.size();
        int margin = 3 * size;
        Quad source = axes.part(new Area(
                Math.floor(inked.left() - margin),
                Math.floor(inked.top() - margin),
                Math.ceil(inked.right() + margin),
                Math.ceil(inked.bottom() + margin)));
        double scale = Math.min(
                size < LOWEST ? 2 : size > HIGHEST ? HIGHEST / size : 1, Math.sqrt(MOST_PIXELS / source.size()));
        GreyPixels level = picture.sampled(
                source,
                (int) Math.max(
                        1,
                        Math.min(
                                Math.round(source.width() * scale * (layout == Tesseract.Layout.PAGE ? narrowing : 1)),
                                Short.MAX_VALUE)),
                (int) Math.max(1, Math.min(Math.round(source.height() * scale), Short.MAX_VALUE)),
                picture.shadesIn(picture.within(source.bounds())).paper());
        return tesseract.read(level, layout).stream()
                .map(each -> each.at(source.carry(each.word().quad())))
                .toList();
    }

    private static Rotation usualTurnOf(List<Tesseract.Found> found) {
        return Collections.max(
                List.of(Rotation.values()),
                Comparator.comparingLong(turn ->
                        found.stream().filter(each -> each.turn() == turn).count()));
    }
}
