package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.FLAG;
import static dev.riffle.protocol.Codec.NUMBER;
import static dev.riffle.protocol.Codec.line;
import static dev.riffle.protocol.Codec.number;
import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.PageCodecs.LAYER;

import dev.riffle.model.Layer;
import java.util.List;

/** Asks for the file's layers, in the order of its own list. */
public record ReadLayers() implements Request<List<Layer>> {
    private static final int LONGEST_NAME = 300;

    private static final Codec<Layer> ENTRY = record(f -> new Layer(
            f.get(LAYER.optional(), Layer::id),
            f.get(line(LONGEST_NAME), Layer::name),
            f.get(number(0, Layer.DEEPEST), Layer::depth),
            f.get(FLAG, Layer::on),
            f.get(NUMBER.list(Layer.MOST_RIVALRIES), Layer::rivalries)));

    @Override
    public Codec<List<Layer>> answer() {
        return ENTRY.list(Layer.MOST);
    }
}
