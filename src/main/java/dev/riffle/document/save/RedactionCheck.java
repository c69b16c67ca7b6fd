package dev.riffle.document.save;

import dev.riffle.engine.Engine;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.Rank;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.Fault;
import dev.riffle.model.Page;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.Pixels;
import dev.riffle.model.Raster;
import dev.riffle.model.Recognised;
import dev.riffle.model.Rect;
import dev.riffle.model.Words;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.redact.Blackout;
import dev.riffle.model.redact.Leftovers;
import dev.riffle.model.text.RawText;
import dev.riffle.model.text.Secrets;
import dev.riffle.protocol.FindSecrets;
import dev.riffle.protocol.ReadText;
import dev.riffle.protocol.Recognise;
import dev.riffle.protocol.Redact;
import dev.riffle.protocol.Render;
import java.io.IOException;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Looks through a redacted file before it gets its name, with engines that had no part in writing it. The marks came from
 * PDFium's characters and from the ink that those leave over. So this reads the file's objects with PDFBox, and recognises
 * all the pixels of each rebuilt page. It runs on a worker.
 */
record RedactionCheck(Source written, Redaction redaction, PageStages stages, Supervision terms) {
    /** In points. The edge of a black area is blurred in drawing, and rings in a JPEG. */
    private static final double EDGE = 1.5;

    private static final int LIGHTEST_BLACK = 64;

    /** Throws if anything is left. Returns why each page could not be recognised that should have been. */
    Map<Integer, String> require(int pageCount, List<Redact.Rebuilt> rebuiltPages, FindSecrets secrets, Engine engine)
            throws IOException, PdfException {
        Pages pages = OpenFile.pagesOf(written, engine, terms);
        if (!written.isWhole() || pages.count() != pageCount) {
            throw new IOException("the redacted copy does not read back as planned");
        }
        Map<Integer, Blackout> blackouts =
                rebuiltPages.stream().collect(Collectors.toMap(Redact.Rebuilt::index, Redact.Rebuilt::blackout));

        List<Optional<String>> checked = stages.run(
                "Checking the redacted copy",
                Rank.RECOGNITION,
                written,
                pages.stream().toList(),
                page -> (own, ownTerms) -> check(
                        page,
                        Optional.ofNullable(blackouts.get(page.id().index())),
                        redaction.wantedOn(page.id().index()),
                        secrets.outsidePages(),
                        own,
                        ownTerms),
                terms);
        String place = engine.call(written, secrets, terms);
        if (!place.isEmpty()) {
            throw new IOException("a redacted word was still " + place);
        }
        Map<Integer, String> unchecked = new HashMap<>();
        IntStream.range(0, checked.size())
                .forEach(index -> checked.get(index).ifPresent(reason -> unchecked.put(index, reason)));
        return unchecked;
    }

    /** Returns the reason if the page should have been recognised, and could not be. */
    private Optional<String> check(
            Page page,
            Optional<Blackout> blackout,
            Secrets wanted,
            Secrets outsidePages,
            Engine engine,
            Supervision own)
            throws IOException, PdfException {
        String raw = engine.call(written, new ReadText(page.content()), own);
        String body = RawText.bodyOf(raw);
        if (wanted.occurIn(body)
                || outsidePages.occurIn(raw.substring(body.length()))
                || blackout.filter(known -> !hasOnly(body, known.left())).isPresent()) {
            throw new IOException("redacted text was still in it");
        }
        if (blackout.isPresent() && !isBlack(page, blackout.get().black(), engine, own)) {
            throw new IOException("a redacted area was not black");
        }
        if (wanted.queries().isEmpty()
                || !(blackout.isPresent()
                        || redaction.unsearched().contains(page.id().index()))) {
            return Optional.empty();
        }
        Recognised recognised;
        try {
            recognised =
                    engine.call(written, new Recognise(page, redaction.languages(), Recognised.Purpose.CHECK), own);
        } catch (PdfException failure) {
            if (failure.fault() != Fault.NOT_INSTALLED
                    || redaction.unsearched().contains(page.id().index())) {
                throw failure;
            }
            return Optional.of(Reasons.of(failure));
        }
        Optional<String> shown = Leftovers.in(
                recognised.seen(), body, blackout.map(Blackout::wasRecognised).orElse(false), wanted);
        if (shown.isPresent()) {
            throw new IOException(
                    "“" + shown.get()
                            + "” could still be read on it, where the search had not found it. Mark that place as an area, in the window");
        }
        return Optional.empty();
    }

    /**
     * Whether the page has no letters beyond those meant to be left. Order is ignored, since each reader sorts words in
     * its own way.
     */
    private static boolean hasOnly(String body, Words left) {
        Map<Integer, Long> allowed = lettersOf(left.text());
        return lettersOf(body).entrySet().stream()
                .allMatch(letter -> letter.getValue() <= allowed.getOrDefault(letter.getKey(), 0L));
    }

    private static Map<Integer, Long> lettersOf(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKD)
                .codePoints()
                .filter(Character::isLetterOrDigit)
                .boxed()
                .collect(Collectors.groupingBy(letter -> letter, Collectors.counting()));
    }

    private boolean isBlack(Page page, List<Quad> quads, Engine engine, Supervision own) throws PdfException {
        Raster raster = Raster.fine(page.id(), page.sizeInFile());
        double edge = EDGE * raster.width() / page.size().widthPoints();
        List<Quad> inner = quads.stream()
                .map(quad -> quad.scaled(raster.width(), raster.height()))
                .filter(quad -> Math.min(quad.width(), quad.height()) > 2 * edge)
                .map(quad -> quad.withMargin(-edge))
                .filter(quad -> !raster.bounds().touchedBy(quad.bounds()).isEmpty())
                .toList();
        for (int from = 0; from < inner.size(); from += Render.MOST_AREAS) {
            List<Quad> some = inner.subList(from, Math.min(inner.size(), from + Render.MOST_AREAS));
            List<Rect> boxes = some.stream()
                    .map(quad -> raster.bounds().touchedBy(quad.bounds()))
                    .toList();
            List<Pixels> pictures = engine.call(written, new Render(raster, boxes), own);
            if (!IntStream.range(0, some.size())
                    .allMatch(at -> isBlack(
                            some.get(at), boxes.get(at), pictures.get(at).argb()))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isBlack(Quad quad, Rect box, int[] argb) {
        return IntStream.range(0, argb.length)
                .filter(at ->
                        Math.max(argb[at] >> 16 & 255, Math.max(argb[at] >> 8 & 255, argb[at] & 255)) > LIGHTEST_BLACK)
                .noneMatch(at -> quad.contains(
                        box.x() + at % box.width() + 0.5, box.y() + Math.floorDiv(at, box.width()) + 0.5));
    }
}
