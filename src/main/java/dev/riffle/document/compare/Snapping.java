package dev.riffle.document.compare;

import dev.riffle.document.state.Answers;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.jobs.Rank;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.Raster;
import dev.riffle.model.compare.Overlay;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.measure.Lines;
import dev.riffle.protocol.ReadLines;
import dev.riffle.protocol.Render;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the ends and crossings of a drawing's lines near the pointer, in its earlier version too. */
public final class Snapping {
    /** How near the pointer must be, in pixels on screen. */
    public static final double REACH = 8;

    /** A page's lines have been read. */
    public record Changed() implements DocumentEvent {}

    private static final int LONGEST_SIDE = 2400;
    private static final int MOST_ASKED = 2;
    private static final int MOST_KEPT = 6;

    /** The lines of a raster's page, which is the document's page or its earlier version. */
    private record Wanted(PageId page, Raster raster) {}

    private final Changes changes;
    private final Answers<Wanted, Lines> lines;

    public Snapping(DocumentContext context, Changes changes) {
        this.changes = changes;
        lines = new Answers<>(
                context,
                Wanted::page,
                (wanted, onAnswer, onFault) -> context.questions()
                        .ask(
                                "lines",
                                changes.compared()
                                        .map(ComparedPages::earlier)
                                        .filter(earlier ->
                                                earlier.has(wanted.raster().page()))
                                        .orElse(context.contents()),
                                wanted.raster().page(),
                                Rank.COSTLY_ANSWER,
                                new ReadLines(Render.whole(wanted.raster())),
                                onAnswer,
                                onFault),
                Answers.Limits.of(MOST_ASKED, MOST_KEPT),
                wanted -> context.events().publishSoon(new Changed()));
    }

    /** Empty if there is nothing within reach, which is in points, and until the lines have been read. */
    public Optional<Lines.Snap> near(Page page, boolean isOverlaid, Point pointer, double reach, Optional<Point> from) {
        Optional<Overlay> overlay = isOverlaid ? changes.overlayOf(page.id()) : Optional.empty();
        return Stream.of(
                        linesOf(page.id(), page).snap(Quad.of(Area.WHOLE), page.sizeInFile(), pointer, reach, from),
                        overlay.flatMap(both -> both.earlier()
                                .flatMap(earlier -> linesOf(page.id(), earlier)
                                        .snap(
                                                both.placeOfEarlier().orElseThrow(),
                                                page.sizeInFile(),
                                                pointer,
                                                reach,
                                                from))))
                .flatMap(Optional::stream)
                .min(Lines.Snap.BEST_FIRST);
    }

    private Lines linesOf(PageId owner, Page page) {
        Page plain = page.bare();
        return lines.get(new Wanted(owner, Raster.of(plain, page.sizeInFile().scaleToFit(LONGEST_SIDE, LONGEST_SIDE))))
                .orElse(Lines.NONE);
    }
}
