package dev.riffle.pdf.redact;

import static java.util.Objects.requireNonNull;

import dev.riffle.model.GreyPixels;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.redact.Blackout;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.RawText;
import dev.riffle.pdfium.PageContent;
import dev.riffle.protocol.PlanBlackout;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out how a page is to be rebuilt. */
public final class Blackouts {
    /** In pixels, for letters that lean out of their boxes. */
    private static final double MARGIN = 3;

    /** In a mark's own heights, or for a tall one in pixels: how far beyond it a letter can reach. */
    private static final double REACH = 0.6;

    private static final double FARTHEST = 90;

    /** A blot of ink with this share of its pixels beneath a mark belongs to what was marked. */
    private static final double BENEATH = 0.3;

    private Blackouts() {}

    /** {@code withAsides} is the page's own text, with that of its fields and notes. */
    public static Blackout plan(PlanBlackout request, PageContent content, PageText withAsides) throws PdfException {
        Raster raster = Raster.fine(request.page(), request.size());
        PageText text = content.text().with(request.recognised());
        SeenWords seen = new SeenWords(content, raster);
        List<Quad> marks = Blackout.widened(text, request.marks());
        List<Quad> black = new ArrayList<>();
        GreyPixels page =
                marks.isEmpty() ? GreyPixels.filled(0, 0, 0) : content.draw(raster, raster.bounds(), any -> true);
        for (Quad mark : marks) {
            black.add(grown(mark.scaled(raster.width(), raster.height()), page)
                    .scaled(1.0 / raster.width(), 1.0 / raster.height()));
        }
        // What an annotation hides would otherwise be in the picture beneath it.
        List<Quad> covers = content.covers().stream().map(Quad::of).toList();
        covers.stream().filter(cover -> seen.isDarkAllOver(cover)).forEach(black::add);
        List<Quad> white = new ArrayList<>();
        for (PageText.Line word : text.words()) {
            if (covers.stream().anyMatch(cover -> cover.hasMiddleOf(word.quad()))
                    && !seen.isSeen(text, word)
                    && !seen.hasInk(word.quad())) {
                (seen.isDark(word.quad()) ? black : white).add(word.quad());
            }
        }
        Predicate<PageText.Line> stays =
                word -> seen.isSeen(text, word) && !isGuessedBeneath(word, text, content, marks);
        List<String> covered = Stream.of(withAsides, text)
                .flatMap(each -> Blackout.covered(each, marks).stream())
                .distinct()
                .toList();
        return new Blackout(
                black,
                white,
                Blackout.left(text, marks, stays),
                covered,
                RawText.layerOf(text.chars()) < text.bodyLength());
    }

    /** Nothing tells which part of an ActualText stands for the glyphs beneath a mark, so all of it goes. */
    private static boolean isGuessedBeneath(PageText.Line word, PageText text, PageContent content, List<Quad> marks) {
        return word.span().start() < RawText.layerOf(text.chars())
                && IntStream.range(word.span().start(), word.span().end())
                        .mapToObj(content::objectAt)
                        .flatMap(Optional::stream)
                        .distinct()
                        .anyMatch(object -> object.hasActualText()
                                && marks.stream()
                                        .anyMatch(Quad.of(object.area()).inset(0.1)::touches));
    }

    /** A mark, in pixels, with all of each blot of ink that lies mostly beneath it. A rule or a picture reaches further, and is left. */
    static Quad grown(Quad mark, GreyPixels page) {
        if (mark.isEmpty()) {
            return mark;
        }
        double reach = Math.min(REACH * mark.height(), FARTHEST);
        Quad around = mark.withMargin(reach);
        Rect window = page.within(around.bounds());
        Quad grown = mark;
        if (!window.isEmpty()) {
            GreyPixels.Shades shades = page.shadesIn(window);
            int paper = shades.paper();
            int faintest = Math.max(24, shades.contrast() / 3);
            BitSet ink = new BitSet();
            for (int at = 0; at < window.area(); at++) {
                ink.set(
                        at,
                        Math.abs(page.at(window.x() + at % window.width(), window.y() + at / window.width()) - paper)
                                > faintest);
            }
            for (int at = ink.nextSetBit(0); at >= 0; at = ink.nextSetBit(at)) {
                grown = grown.union(blotAt(at, ink, window, mark, around));
            }
        }
        return grown.withMargin(MARGIN);
    }

    /** Takes one connected blot out of the ink. Returns its quad if it belongs to the mark, or else the mark. */
    private static Quad blotAt(int first, BitSet ink, Rect window, Quad mark, Quad around) {
        Deque<Integer> ahead = new ArrayDeque<>(List.of(first));
        ink.clear(first);
        Area place = null;
        int pixels = 0;
        int beneath = 0;
        while (!ahead.isEmpty()) {
            int at = ahead.pop();
            int column = at % window.width();
            double x = window.x() + column + 0.5;
            double y = window.y() + Math.floorDiv(at, window.width()) + 0.5;
            Area point = Area.at(mark.along(x, y), mark.down(x, y));
            place = place == null ? point : place.union(point);
            pixels++;
            beneath += Area.WHOLE.contains(point) ? 1 : 0;
            for (int next : new int[] {
                column > 0 ? at - 1 : -1,
                column + 1 < window.width() ? at + 1 : -1,
                at - window.width(),
                at + window.width()
            }) {
                if (next >= 0 && ink.get(next)) {
                    ink.clear(next);
                    ahead.push(next);
                }
            }
        }
        Quad blot = mark.part(requireNonNull(place));
        return beneath >= BENEATH * pixels && Area.WHOLE.inset(0.001).contains(around.placeOf(blot.withMargin(1)))
                ? blot
                : mark;
    }
}
