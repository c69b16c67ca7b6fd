package dev.riffle.document.compare;

import dev.riffle.engine.Engine;
import dev.riffle.engine.Supervision;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.PageDrawing;
import dev.riffle.model.PageId;
import dev.riffle.model.PdfException;
import dev.riffle.model.Pixels;
import dev.riffle.model.Tile;
import dev.riffle.model.compare.PageChanges;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;

/** Draws pages for an export or a printout as the overlay shows them, with the user's new marks in their own colours. */
record OverlayDrawing(ComparedPages pages, Contents marked, Map<PageId, PageChanges> known) implements PageDrawing {
    @Override
    public Pixels draw(Tile part, Engine engine, Supervision terms) throws PdfException {
        PageId page = part.raster().page();
        PageDrawing plain = PageDrawing.of(marked);
        if (pages.comparison().after().withId(page).isEmpty()) {
            return plain.draw(part, engine, terms);
        }
        Optional<PageChanges> changes =
                known.containsKey(page) || !pages.comparison().isChanged(page)
                        ? Optional.ofNullable(known.get(page))
                        : Optional.of(pages.changesOf(page, engine, terms));
        Tile bare = new Tile(part.raster().with(part.raster().edits().beneathNewMarks()), part.area());
        Pixels mixed = pages.draw(pages.overlayOf(page, changes), bare, engine, terms);
        if (!bare.equals(part)) {
            int[] without = plain.draw(bare, engine, terms).argb();
            int[] with = plain.draw(part, engine, terms).argb();
            Arrays.setAll(mixed.argb(), at -> with[at] == without[at] ? mixed.argb()[at] : with[at]);
        }
        return mixed;
    }

    @Override
    public Contents sources() {
        return pages.both();
    }

    /** The pictures are mixed in this process, which needs about 20 bytes a pixel. */
    @Override
    public long mostPixels() {
        return 36_000_000;
    }
}
