package dev.riffle.jobs;

import dev.riffle.engine.Engine;
import dev.riffle.engine.Supervision;
import dev.riffle.model.PdfException;
import dev.riffle.model.Pixels;
import dev.riffle.model.Tile;
import dev.riffle.protocol.Render;
import java.util.List;

/** Draws a part of a page for an export or a printout. It runs on a worker. */
public interface PageDrawing {
    Pixels draw(Tile part, Engine engine, Supervision terms) throws PdfException;

    /** The pages as they are. */
    static PageDrawing of(Contents contents) {
        return (part, engine, terms) -> engine.call(
                        contents.sourceOf(part.raster().page()), new Render(part.raster(), List.of(part.area())), terms)
                .get(0);
    }

    /** What it draws from, if that is more than the document's own pages. */
    default Contents sourcesBeside(Contents own) {
        return own;
    }

    /** The largest picture that it can draw. */
    default long mostPixels() {
        return Render.MOST_PIXELS;
    }
}
