package dev.riffle.protocol;

import dev.riffle.model.Layer;
import java.io.IOException;
import java.util.List;

/** Asks for the file's layers, in the order of its own list. */
public record ReadLayers() implements Request<List<Layer>> {
    private static final int LONGEST_NAME = 300;

    public static void writeAnswer(WireWriter out, List<Layer> layers) throws IOException {
        out.list(layers, layer -> {
            out.optional(layer.id(), out::layer);
            out.text(layer.name(), LONGEST_NAME);
            out.number(layer.depth());
            out.flag(layer.on());
            out.list(layer.rivalries(), out::number);
        });
    }

    @Override
    public Command command() {
        return Command.READ_LAYERS;
    }

    @Override
    public void writeTo(WireWriter out) {}

    @Override
    public List<Layer> readAnswer(WireReader in) throws IOException {
        return in.list(
                Layer.MOST,
                () -> new Layer(
                        in.optional(in::layer),
                        in.line(LONGEST_NAME),
                        in.number(0, Layer.DEEPEST),
                        in.flag(),
                        in.list(Layer.MOST_RIVALRIES, in::number)));
    }
}
