package dev.riffle.worker.ocr;

import dev.riffle.model.GreyPixels;
import dev.riffle.model.PdfException;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.text.Likeness;
import dev.riffle.pdfium.PageContent;
import dev.riffle.pdfium.PageObject;
import dev.riffle.pdfium.PdfFont;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds the text objects whose characters cannot be trusted to say what they draw. A font may have no mapping to Unicode, or
 * a wrong one. Recognising one line in it shows which, and the answer holds for every page that has the same glyphs.
 */
final class Mappings {
    private static final int LONGEST_SAMPLE = 32;
    private static final int MOST_SHAPES = 100_000;

    /** In its own heights. An object that is narrower is a ligature or a sign, and hides no word. */
    private static final double NARROWEST_WORD = 2;

    /** How sure Tesseract must be of other letters. It gets about 70 for a script that it does not know. */
    private static final double SURE_OF_LATIN = 60;

    private static final double SURE_OF_OTHERS = 85;

    private final Tesseract tesseract;

    /** Whether each character that has been seen with a glyph is that glyph's. */
    private final Map<Long, Boolean> shapes = new HashMap<>();

    private boolean knowsStandard;

    Mappings(Tesseract tesseract) {
        this.tesseract = tesseract;
    }

    /** Of the visible text. */
    Set<PageObject> doubtfulIn(PageContent content, PageSize size) throws PdfException {
        Set<PageObject> spoken = new HashSet<>();
        Set<PageObject> doubtful = new HashSet<>();
        Map<PdfFont, StringBuilder> samples = new HashMap<>();
        StringBuilder sample = new StringBuilder();
        for (PageContent.DrawnWord word : content.words()) {
            if (spoken.add(word.object())) {
                sample = samples.computeIfAbsent(content.fontOf(word.object()), font -> new StringBuilder());
            }
            int letters = 0;
            int meaningless = 0;
            for (char each : word.chars().toCharArray()) {
                boolean isLetter = Character.isLetterOrDigit(each);
                letters += isLetter ? 1 : 0;
                meaningless += each == 0 || Character.getType(each) == Character.PRIVATE_USE ? 1 : 0;
                if (isLetter && !word.isUnmapped() && sample.length() < LONGEST_SAMPLE) {
                    sample.append(each);
                }
            }
            // A sign or a bracket without a meaning hides no word, but a ligature does.
            if (meaningless > 2
                    || (meaningless > 0 && letters > 3)
                    || (word.isUnmapped()
                            && mayBeAWord(word.object(), size)
                            && word.chars().length() > 1)) {
                doubtful.add(word.object());
            }
        }
        samples.values().removeIf(letters -> letters.isEmpty());
        Set<PdfFont> wrong = new HashSet<>();
        for (Map.Entry<PdfFont, StringBuilder> font : samples.entrySet()) {
            if (!isRight(font.getKey(), font.getValue().toString(), content)) {
                wrong.add(font.getKey());
            }
        }
        for (PageObject object : content.objects()) {
            if (object.kind() == PageObject.Kind.TEXT
                    && ((!wrong.isEmpty() && wrong.contains(content.fontOf(object)))
                            || ((!spoken.contains(object) || object.hasActualText()) && mayBeAWord(object, size)))) {
                doubtful.add(object);
            }
        }
        return doubtful;
    }

    private static boolean mayBeAWord(PageObject object, PageSize size) {
        double width = object.area().width() * size.widthPoints();
        double height = object.area().height() * size.heightPoints();
        return Math.min(width, height) > 2
                && (Math.min(width, height) > 20 || Math.max(width, height) > NARROWEST_WORD * Math.min(width, height));
    }

    private boolean isRight(PdfFont font, String sample, PageContent content) throws PdfException {
        if (shapes.size() > MOST_SHAPES) {
            shapes.clear();
            knowsStandard = false;
        }
        if (!knowsStandard && !font.isEmbedded()) {
            content.standardShapes().forEach(shape -> shapes.put(shape, true));
            knowsStandard = true;
        }
        List<Long> own = sample.chars().distinct().mapToObj(font::shapeOf).toList();
        List<Boolean> known =
                own.stream().map(shapes::get).filter(Objects::nonNull).toList();
        boolean right = 2 * known.size() > own.size() ? !known.contains(false) : !isReadOtherwise(font, sample);
        own.forEach(shape -> shapes.putIfAbsent(shape, right));
        return right;
    }

    /** What Tesseract cannot make out, such as signs or an unknown script, it could not read on the page either. */
    private boolean isReadOtherwise(PdfFont font, String sample) throws PdfException {
        Optional<GreyPixels> picture = font.sample(sample);
        if (picture.isEmpty()) {
            return sample.length() > 3;
        }
        GreyPixels line = picture.get();
        int margin = 20;
        List<Tesseract.Found> found = tesseract.read(
                line.sampled(
                        line.bounds().grown(margin).asQuad(),
                        line.width() + 2 * margin,
                        line.height() + 2 * margin,
                        GreyPixels.WHITE),
                Tesseract.Layout.LINE);
        String read = found.stream().map(each -> each.word().text()).collect(Collectors.joining());
        boolean isLatin = 2 * sample.chars().filter(letter -> letter < 0x250).count() > sample.length();
        return read.chars().filter(Character::isLetterOrDigit).count() > 2
                && !Likeness.areAlike(sample, read)
                && PictureReader.confidenceOf(found) > (isLatin ? SURE_OF_LATIN : SURE_OF_OTHERS);
    }
}
