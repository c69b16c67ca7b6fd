package dev.riffle.document.compare;

import dev.riffle.engine.Engine;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.PageDrawing;
import dev.riffle.model.LayerChoice;
import dev.riffle.model.Look;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.Pixels;
import dev.riffle.model.Raster;
import dev.riffle.model.Tile;
import dev.riffle.model.compare.AlignedPictures;
import dev.riffle.model.compare.Comparison;
import dev.riffle.model.compare.Overlay;
import dev.riffle.model.compare.PageChanges;
import dev.riffle.model.compare.PageDiff;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.text.PageDetails;
import dev.riffle.protocol.ReadDetails;
import dev.riffle.protocol.ReadText;
import dev.riffle.protocol.Render;
import dev.riffle.protocol.RenderGreys;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The two versions of a comparison, and the work that an engine does on their pages. It never changes, so workers use it. */
public record ComparedPages(String earlierName, Contents earlier, Contents later, Comparison comparison) {
    private static final double PIXELS_PER_POINT = 1.25;
    private static final int LONGEST_SIDE = 2400;

    /** Of a page that the later version has, or of one that was removed. The changes are those of a changed page. */
    public Overlay overlayOf(PageId page, Optional<PageChanges> changes) {
        return new Overlay(
                whole(comparison
                        .after()
                        .withId(page)
                        .or(() -> comparison.before().withId(page))
                        .orElseThrow()),
                comparison.markOf(page),
                changes.flatMap(any -> comparison.counterpartOf(page)).map(ComparedPages::whole),
                changes.flatMap(PageChanges::shift),
                changes.stream()
                        .filter(found -> found.shift().isPresent())
                        .flatMap(found -> found.changes().stream())
                        .map(PageChanges.Change::after)
                        .toList());
    }

    /** With the files of both versions. */
    public Contents both() {
        return new Contents(
                later.pages(),
                Stream.concat(later.sources().stream(), earlier.sources().stream())
                        .toList());
    }

    /** Draws a part of a page as its overlay. */
    public Pixels draw(Overlay overlay, Tile part, Engine engine, Supervision terms) throws PdfException {
        PageDrawing drawing = PageDrawing.of(both());
        Pixels own = drawing.draw(part, engine, terms);
        Optional<Tile> beneath = overlay.beneath(part);
        return overlay.mix(
                part,
                own,
                beneath.isEmpty() ? Optional.empty() : Optional.of(drawing.draw(beneath.get(), engine, terms)));
    }

    private Source sourceOf(PageId page) {
        return both().sourceOf(page);
    }

    /** Of a changed page. Each file is kept open for as many calls as it can be, since an engine has one at a time. */
    PageChanges changesOf(PageId id, Engine engine, Supervision terms) throws PdfException {
        Page after = comparison.after().withId(id).orElseThrow();
        Page before = comparison.counterpartOf(id).orElseThrow();
        Pixels pictureAfter = pictureOf(after, engine, terms);
        PageDetails detailsAfter = engine.call(sourceOf(id), ReadDetails.withoutLinks(after.content()), terms);
        Pixels pictureBefore = pictureOf(before, engine, terms);
        PageDetails detailsBefore =
                engine.call(sourceOf(before.id()), ReadDetails.withoutLinks(before.content()), terms);
        PageDiff diff = new PageDiff(
                new PageDiff.Version(pictureBefore, before.rotation(), detailsBefore.text()),
                new PageDiff.Version(pictureAfter, after.rotation(), detailsAfter.text()));
        boolean isScan = detailsBefore.isScan() || detailsAfter.isScan();
        if (diff.mayHaveShifted(isScan)) {
            diff = AlignedPictures.of(
                            whole(before),
                            whole(after),
                            isScan,
                            (page, scale) -> engine.call(
                                    sourceOf(page.id()),
                                    new RenderGreys(Render.whole(Raster.of(page.with(LayerChoice.AS_IN_FILE), scale))),
                                    terms))
                    .map(diff::after)
                    .orElse(diff);
        }
        return diff.needsNeighbours()
                ? diff.changes(
                        neighboursOf(before, comparison.before(), engine, terms),
                        neighboursOf(after, comparison.after(), engine, terms))
                : diff.changes(List.of(), List.of());
    }

    /** Layers are drawn as the file has them, since the reader's switching is no change to it. Changes are placed on the whole page. */
    static Raster raster(Page page, double scale) {
        return Raster.of(
                whole(page).with(LayerChoice.AS_IN_FILE),
                Math.min(scale, page.sizeInFile().scaleToFit(LONGEST_SIDE, LONGEST_SIDE)),
                Look.COMPARED);
    }

    private Pixels pictureOf(Page page, Engine engine, Supervision terms) throws PdfException {
        return engine.call(sourceOf(page.id()), Render.whole(raster(page, PIXELS_PER_POINT)), terms)
                .get(0);
    }

    private List<String> neighboursOf(Page page, Pages pages, Engine engine, Supervision terms) throws PdfException {
        int position = pages.positionOf(page.id()).orElseThrow();
        List<String> texts = new ArrayList<>();
        for (int at : List.of(position - 1, position + 1)) {
            if (pages.clamp(at) == at) {
                PageId id = pages.get(at).id();
                texts.add(engine.call(sourceOf(id), new ReadText(Page.Content.of(id)), terms));
            }
        }
        return texts;
    }

    private static Page whole(Page page) {
        return page.cropped(Area.WHOLE);
    }
}
