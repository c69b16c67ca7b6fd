package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.FLAG;
import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.PageCodecs.LAYERS;
import static dev.riffle.protocol.PageCodecs.SIZE;

import dev.riffle.model.LayerChoice;
import dev.riffle.model.PrintLayout;
import dev.riffle.model.PrintOptions;
import java.io.IOException;
import java.util.List;

/**
 * Sends pages as output, in a PDF that any printer treats alike: unencrypted, on sheets of the paper's size, and with what
 * is meant for paper drawn in.
 *
 * @param layers those of each input
 */
public record Print(Assemble pages, List<LayerChoice> layers, PrintLayout layout) implements Request<Boolean> {

    private static final Codec<PrintOptions> OPTIONS = record(f -> new PrintOptions(
            f.get(Codec.choice(PrintOptions.Subset.values()), PrintOptions::subset),
            f.get(Codec.choice(PrintOptions.PerSheet.values()), PrintOptions::perSheet),
            f.get(FLAG, PrintOptions::withComments)));

    private static final Codec<PrintLayout> LAYOUT = record(f -> new PrintLayout(
            f.get(SIZE, PrintLayout::paper),
            f.get(FLAG, PrintLayout::fit),
            f.get(OPTIONS, PrintLayout::options),
            f.get(FLAG, PrintLayout::rightToLeft)));

    public static final Codec<Print> CODEC = record(f -> {
        Assemble pages = f.get(Assemble.CODEC, Print::pages);
        return new Print(pages, f.get(LAYERS.list(pages.inputs().size()), Print::layers), f.get(LAYOUT, Print::layout));
    });

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Boolean> answer() {
        return FLAG;
    }
}
