package dev.riffle.protocol;

import dev.riffle.model.Look;
import dev.riffle.model.Pixels;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.Rotation;
import java.io.IOException;
import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Draws the rectangle around some areas of a raster in one pass, and answers with a picture for each area. */
public record Render(Raster raster, List<Rect> areas) implements Request<List<Pixels>> {
    /** The most that one request may draw: an A0 sheet at 300 dpi, whose bitmap still fits under an engine's cap. */
    public static final int MOST_PIXELS = 150_000_000;

    public static final int MOST_AREAS = 1 << 12;

    public Render {
        areas = List.copyOf(areas);
    }

    public static Render whole(Raster raster) {
        return new Render(raster, List.of(raster.bounds()));
    }

    public static Render readFrom(WireReader in) throws IOException {
        Raster raster = new Raster(
                in.page(0),
                EditsFormat.readEdits(in),
                in.layers(),
                in.number(1, Raster.LARGEST_SIDE),
                in.number(1, Raster.LARGEST_SIDE),
                in.choice(Rotation.values()),
                in.choice(Look.values()));
        List<Rect> areas = in.list(MOST_AREAS, () -> in.rect(raster.width(), raster.height()));
        if (areas.isEmpty() || Rect.around(areas).area() > MOST_PIXELS) {
            throw new ProtocolException("a request draws between 1 and " + MOST_PIXELS + " pixels");
        }
        return new Render(raster, areas);
    }

    @Override
    public Command command() {
        return Command.RENDER;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        out.number(raster.page().index());
        EditsFormat.write(out, raster.edits());
        out.layers(raster.layers());
        out.number(raster.width());
        out.number(raster.height());
        out.choice(raster.rotation());
        out.choice(raster.look());
        out.list(areas, out::rect);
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
            int[] argb = new int[(int) area.area()];
            in.fill(argb);
            pictures.add(new Pixels(area.width(), area.height(), argb));
        }
        return pictures;
    }
}
