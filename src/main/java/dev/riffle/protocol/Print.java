package dev.riffle.protocol;

import dev.riffle.model.LayerChoice;
import dev.riffle.model.PrintLayout;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Sends pages as output, in a PDF that any printer treats alike: unencrypted, each on a sheet of the paper's size, and with what
 * is meant for paper drawn in.
 *
 * @param layers those of each input
 */
public record Print(Assemble pages, List<LayerChoice> layers, PrintLayout layout) implements Request<Boolean> {
    public static Print readFrom(WireReader in, UnaryOperator<Open> locate) throws IOException {
        Assemble pages = Assemble.readFrom(in, locate);
        return new Print(pages, in.list(pages.inputs().size(), in::layers), new PrintLayout(in.size(), in.flag()));
    }

    @Override
    public Command command() {
        return Command.PRINT;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        pages.writeTo(out);
        out.list(layers, out::layers);
        out.size(layout.paper());
        out.flag(layout.fit());
    }

    @Override
    public Boolean readAnswer(WireReader in) throws IOException {
        return in.flag();
    }
}
