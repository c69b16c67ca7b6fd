package dev.riffle.worker.ocr;

import dev.riffle.model.Gap;
import dev.riffle.model.GreyPixels;
import dev.riffle.model.PdfException;
import dev.riffle.model.Rect;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.scan.Posture;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds which way up a page is. The ink gives the angle of its lines, and the way in which a few of them can be read gives their direction. */
final class Orientation {
    // In the heights of a letter. Most pages are settled by the small sample.
    private static final Rect SMALL_SAMPLE = new Rect(0, 0, 28, 5);
    private static final Rect LARGE_SAMPLE = new Rect(0, 0, 56, 12);

    /** Out of 100. A word that is upside down is seldom read with as much. */
    private static final double SURE = 75;

    // In letters of words that were read surely.
    private static final int ENOUGH = 16;
    private static final int FEWEST = 8;

    /** In degrees. Less does not show, and is not worth the blur. */
    private static final double LEAST_TILT = 0.3;

    private final Tesseract tesseract;
    private final GreyPixels picture;
    private final Blots blots;

    Orientation(Tesseract tesseract, GreyPixels picture) {
        this.tesseract = tesseract;
        this.picture = picture;
        blots = new Blots(picture);
    }

    Optional<Posture> posture() throws PdfException {
        if (blots.clusters().isEmpty()) {
            return Optional.empty();
        }
        double lines = Math.toDegrees(blots.tilt());
        for (double degrees : new double[] {lines, lines + 180}) {
            List<Tesseract.Found> found = read(degrees, SMALL_SAMPLE);
            if (sureLettersOf(found) >= ENOUGH && PictureReader.confidenceOf(found) >= SURE) {
                return Optional.of(undoing(degrees));
            }
        }
        int[] letters = new int[4];
        for (int quarter = 0; quarter < letters.length; quarter++) {
            List<Tesseract.Found> found = read(lines + 90 * quarter, LARGE_SAMPLE);
            // In another script, or in music, a few shapes pass for words by chance.
            boolean isChance = 4 * sureLettersOf(found)
                    < found.stream()
                            .mapToInt(each -> each.word().text().length())
                            .sum();
            letters[quarter] = isChance ? 0 : sureLettersOf(found);
        }
        int second = IntStream.of(letters).sorted().toArray()[2];
        return IntStream.range(0, letters.length)
                .filter(quarter -> letters[quarter] >= FEWEST && letters[quarter] > 2 * second)
                .mapToObj(quarter -> undoing(lines + 90 * quarter))
                .findAny();
    }

    private static Posture undoing(double degrees) {
        int quarters = (int) Math.round(degrees / 90);
        double tilt = Math.round(10 * (90 * quarters - degrees)) / 10.0;
        return new Posture(
                Rotation.of(-quarters), Math.abs(tilt) < LEAST_TILT || Math.abs(tilt) > Posture.MOST_TILT ? 0 : tilt);
    }

    /** Around the middle of the largest cluster, with its lines taken to run at this angle. */
    private List<Tesseract.Found> read(double degrees, Rect sample) throws PdfException {
        List<Rect> own = blots.clusters().get(0).blots();
        Quad middle = own.get(own.size() / 2).asQuad();
        double angle = Math.toRadians(degrees);
        int size = Math.max(blots.size(), 14);
        Quad source = new Quad(
                        middle.middleX(),
                        middle.middleY(),
                        Math.cos(angle),
                        Math.sin(angle),
                        -Math.sin(angle),
                        Math.cos(angle))
                .part(new Area(
                        -size * sample.width() / 2.0,
                        -size * sample.height() / 2.0,
                        size * sample.width() / 2.0,
                        size * sample.height() / 2.0));
        int paper = picture.shadesIn(picture.within(source.bounds())).paper();
        return tesseract.read(
                picture.sampled(source, 20 * sample.width(), 20 * sample.height(), paper), Tesseract.Layout.BLOCK);
    }

    /** Specks, and letters that look the same both ways up, are read as short words. */
    private static int sureLettersOf(List<Tesseract.Found> found) {
        return found.stream()
                .filter(each -> each.confidence() >= SURE && each.turn() == Rotation.NONE)
                .mapToInt(each -> each.word()
                        .text()
                        .chars()
                        .filter(Character::isLetterOrDigit)
                        .map(letter -> Gap.isUnspaced((char) letter) ? 2 : 1)
                        .sum())
                .filter(letters -> letters >= 3)
                .sum();
    }
}
