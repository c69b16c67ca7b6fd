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
        return new Plain(contents);
    }

    record Plain(Contents sources) implements PageDrawing {
        @Override
        public Pixels draw(Tile part, Engine engine, Supervision terms) throws PdfException {
            return engine.call(
                            sources.sourceOf(part.raster().page()),
                            new Render(part.raster(), List.of(part.area())),
                            terms)
                    .get(0);
        }
    }

    /** What must stay readable while it draws. */
    Contents sources();

    /** The largest picture that it can draw. */
    default long mostPixels() {
        return Render.MOST_PIXELS;
    }
}
