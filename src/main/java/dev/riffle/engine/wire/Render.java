package dev.riffle.engine.wire;

import dev.riffle.model.PageId;
import dev.riffle.model.Pixels;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import java.io.IOException;
import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws the rectangle around some areas of a raster in one pass, and answers with a picture for each area. With
 * {@code partials}, a slow render also sends the pictures as they stand.
 */
public record Render(Raster raster, List<Rect> areas, boolean partials) implements Request<List<Pixels>> {
    /** The most that one request may draw: an A0 sheet at 300 dpi, whose bitmap still fits under an engine's cap. */
    public static final int MOST_PIXELS = 150_000_000;

    private static final int MOST_AREAS = 1 << 12;

    public Render {
        areas = List.copyOf(areas);
    }

    public static Render whole(Raster raster) {
        return new Render(raster, List.of(raster.bounds()), false);
    }

    /** An engine knows one file, so the version in the raster's page means nothing to it. */
    public static Render readFrom(WireReader in) throws IOException {
        PageId page = new PageId(0, in.number(0, MOST_PAGES - 1));
        Raster raster = new Raster(page, in.number(1, Raster.LARGEST_SIDE), in.number(1, Raster.LARGEST_SIDE));
        List<Rect> areas = new ArrayList<>();
        for (int left = in.number(1, MOST_AREAS); left > 0; left--) {
            areas.add(in.rect(raster.width(), raster.height()));
        }
        if (Rect.around(areas).area() > MOST_PIXELS) {
            throw new ProtocolException("more than " + MOST_PIXELS + " pixels in one request");
        }
        return new Render(raster, areas, in.flag());
    }

    @Override
    public Command command() {
        return Command.RENDER;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        out.number(raster.page().index());
        out.number(raster.width());
        out.number(raster.height());
        out.number(areas.size());
        for (Rect area : areas) {
            out.rect(area);
        }
        out.flag(partials);
    }

    /** Cuts the areas out of a bitmap that holds {@code drawn}. */
    public void writeAnswer(WireWriter out, ByteBuffer bitmap, Rect drawn) throws IOException {
        for (Rect area : areas) {
            for (int y = area.y(); y < area.bottom(); y++) {
                int start = (y - drawn.y()) * drawn.width() + area.x() - drawn.x();
                out.bytes(bitmap, start * Integer.BYTES, area.width() * Integer.BYTES);
            }
        }
    }

    @Override
    public List<Pixels> readAnswer(WireReader in) throws IOException {
        List<Pixels> pictures = new ArrayList<>();
        for (Rect area : areas) {
            pictures.add(in.pixels(area.width(), area.height()));
        }
        return pictures;
    }
}
