package dev.riffle.document.save;

import dev.riffle.engine.Engine;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.engine.wire.Describe;
import dev.riffle.engine.wire.FindSecrets;
import dev.riffle.engine.wire.ReadText;
import dev.riffle.engine.wire.Render;
import dev.riffle.model.Area;
import dev.riffle.model.Page;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.Words;
import dev.riffle.model.text.Blackout;
import dev.riffle.model.text.RawText;
import dev.riffle.model.text.Secrets;
import java.io.IOException;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Looks through a redacted file before it gets its name, with an engine that had no part in writing it. It runs on a worker. */
record RedactionCheck(Source written, Engine engine, Supervision terms) {
    /** In pixels. The edge of a black area is blurred in drawing, and rings in a JPEG. */
    private static final int EDGE = 3;

    private static final int LIGHTEST_BLACK = 48;

    /**
     * {@code everywhere} must occur nowhere in the pages' own text. {@code secrets} may remain there, but nowhere else
     * in the file.
     */
    void require(Pages planned, Map<Integer, Blackout> blackouts, Secrets secrets, Secrets everywhere)
            throws IOException, PdfException {
        Pages pages = engine.call(written, new Describe(written.version()), terms);
        if (!written.isWhole() || pages.count() != planned.count()) {
            throw new IOException("the redacted copy does not read back as planned");
        }
        if (engine.call(written, new FindSecrets(secrets), terms)) {
            throw new IOException("a redacted word was still in it, outside its pages");
        }
        for (int index = 0; index < pages.count(); index++) {
            Page page = pages.get(index);
            Blackout blackout = blackouts.get(index);
            engine.prepare(written, page.id(), terms);
            String raw = engine.call(written, new ReadText(page.content()), terms);
            String body = RawText.bodyOf(raw);
            if (everywhere.occurIn(body)
                    || secrets.occurIn(raw.substring(body.length()))
                    || (blackout != null && !hasOnly(body, blackout.left()))) {
                throw new IOException("redacted text was still on page " + Pages.numberAt(index));
            }
            if (blackout != null && !isBlack(page, blackout.areas())) {
                throw new IOException("a redacted area was not black on page " + Pages.numberAt(index));
            }
        }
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

    private boolean isBlack(Page page, List<Area> areas) throws PdfException {
        Raster raster = Raster.fine(page);
        List<Rect> inner = areas.stream()
                .map(area -> area.on(raster))
                .filter(box -> Math.min(box.width(), box.height()) > 2 * EDGE)
                .map(box -> Rect.between(box.x() + EDGE, box.y() + EDGE, box.right() - EDGE, box.bottom() - EDGE))
                .toList();
        for (int from = 0; from < inner.size(); from += Render.MOST_AREAS) {
            Render request = new Render(raster, inner.subList(from, Math.min(inner.size(), from + Render.MOST_AREAS)));
            if (engine.call(written, request, terms).stream()
                    .flatMapToInt(pixels -> Arrays.stream(pixels.argb()))
                    .anyMatch(pixel ->
                            Math.max(pixel >> 16 & 255, Math.max(pixel >> 8 & 255, pixel & 255)) > LIGHTEST_BLACK)) {
                return false;
            }
        }
        return true;
    }
}
