package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.choice;
import static dev.riffle.protocol.Codec.number;
import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.EditCodecs.EDITS;
import static dev.riffle.protocol.PageCodecs.CROP;
import static dev.riffle.protocol.PageCodecs.LAYERS;
import static dev.riffle.protocol.PageCodecs.PAGE;
import static dev.riffle.protocol.PageCodecs.TURN;

import dev.riffle.model.Look;
import dev.riffle.model.Pixels;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Draws the rectangle around some areas of a raster in one pass, and answers with a picture for each area. */
public record Render(Raster raster, List<Rect> areas) implements Request<List<Pixels>> {
    /** The most that one request may draw: an A0 sheet at 300 dpi, whose bitmap still fits under an engine's cap. */
    public static final int MOST_PIXELS = 150_000_000;

    public static final int MOST_AREAS = 1 << 12;

    private static final Codec<Integer> SIDE = number(1, Raster.LARGEST_SIDE);

    private static final Codec<Raster> RASTER = record(f -> new Raster(
            f.get(PAGE, Raster::page),
            f.get(EDITS, Raster::edits),
            f.get(LAYERS, Raster::layers),
            f.get(SIDE, Raster::width),
            f.get(SIDE, Raster::height),
            f.get(CROP, Raster::crop),
            f.get(TURN, Raster::rotation),
            f.get(choice(Look.values()), Raster::look)));

    public static final Codec<Render> CODEC = record(f -> {
        Raster raster = f.get(RASTER, Render::raster);
        List<Rect> areas = f.get(areaOf(raster).list(MOST_AREAS), Render::areas);
        if (areas.isEmpty() || Rect.around(areas).area() > MOST_PIXELS) {
            throw new IllegalArgumentException("a request draws between 1 and " + MOST_PIXELS + " pixels");
        }
        return new Render(raster, areas);
    });

    public Render {
        areas = List.copyOf(areas);
    }

    public static Render whole(Raster raster) {
        return new Render(raster, List.of(raster.bounds()));
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<List<Pixels>> answer() {
        return forEachArea((out, picture) -> out.numbers(picture.argb()), (in, area) -> {
            int[] argb = new int[(int) area.area()];
            in.fill(argb);
            return new Pixels(area.width(), area.height(), argb);
        });
    }

    interface PictureReading<T> {
        T read(WireReader in, Rect area) throws IOException;
    }

    /** No length travels: each follows from the area that was asked for. */
    <T> Codec<List<T>> forEachArea(Codec.Writing<T> writing, PictureReading<T> reading) {
        return new Codec<>(
                (out, pictures) -> {
                    for (T picture : pictures) {
                        writing.write(out, picture);
                    }
                },
                in -> {
                    List<T> pictures = new ArrayList<>();
                    for (Rect area : areas) {
                        pictures.add(reading.read(in, area));
                    }
                    return pictures;
                });
    }

    private static Codec<Rect> areaOf(Raster raster) {
        return record(f -> {
            int x = f.get(number(0, raster.width() - 1), Rect::x);
            int y = f.get(number(0, raster.height() - 1), Rect::y);
            return new Rect(
                    x,
                    y,
                    f.get(number(1, raster.width() - x), Rect::width),
                    f.get(number(1, raster.height() - y), Rect::height));
        });
    }
}
