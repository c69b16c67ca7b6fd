package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.FLAG;
import static dev.riffle.protocol.Codec.REAL;
import static dev.riffle.protocol.Codec.choice;
import static dev.riffle.protocol.Codec.number;
import static dev.riffle.protocol.Codec.record;

import dev.riffle.model.Layer;
import dev.riffle.model.LayerChoice;
import dev.riffle.model.PageId;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.geometry.Rotation;
import java.util.List;
import java.util.Optional;

/** How pages, and places on them, travel. */
final class PageCodecs {
    static final Codec<Integer> INDEX = number(0, Request.MOST_PAGES - 1);

    /** Only the index travels, since an engine knows one file. */
    static final Codec<PageId> PAGE =
            new Codec<>((out, page) -> out.number(page.index()), in -> new PageId(in.version(), INDEX.read(in)));

    static final Codec<Rotation> TURN = choice(Rotation.values());

    static final Codec<PageSize> SIZE =
            record(f -> new PageSize(f.get(REAL, PageSize::widthPoints), f.get(REAL, PageSize::heightPoints)));

    /** A coordinate on a page. */
    private static final Codec<Double> FRACTION = new Codec<>(WireWriter::fraction, in -> (double) in.fraction());

    static final Codec<Area> AREA = record(f -> new Area(
            f.get(FRACTION, Area::left),
            f.get(FRACTION, Area::top),
            f.get(FRACTION, Area::right),
            f.get(FRACTION, Area::bottom)));

    /** Most pages have none, and then cost a byte. */
    static final Codec<Area> CROP = AREA.optional()
            .as(crop -> crop.orElse(Area.WHOLE), crop -> crop.isWhole() ? Optional.empty() : Optional.of(crop));

    static final Codec<List<Quad>> QUADS = Codec.<Quad>record(f -> new Quad(
                    f.get(FRACTION, Quad::x),
                    f.get(FRACTION, Quad::y),
                    f.get(FRACTION, Quad::alongX),
                    f.get(FRACTION, Quad::alongY),
                    f.get(FRACTION, Quad::downX),
                    f.get(FRACTION, Quad::downY)))
            .list(1 << 20);

    static final Codec<Layer.Id> LAYER = record(f -> new Layer.Id(
            f.get(number(1, Integer.MAX_VALUE - 1), Layer.Id::number), f.get(number(0, 0xFFFF), Layer.Id::generation)));

    static final Codec<LayerChoice> LAYERS = Codec.<LayerChoice.Switch>record(f -> new LayerChoice.Switch(
                    f.get(LAYER, LayerChoice.Switch::layer), f.get(FLAG, LayerChoice.Switch::on)))
            .list(Layer.MOST)
            .as(LayerChoice::new, LayerChoice::switches);

    private PageCodecs() {}
}
