package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.FLAG;
import static dev.riffle.protocol.EditCodecs.CONTENT;

import dev.riffle.model.Page;
import java.io.IOException;

/** Asks whether somebody has marked a page up. */
public record HasAnnotations(Page.Content page) implements Request<Boolean> {

    public static final Codec<HasAnnotations> CODEC = CONTENT.as(HasAnnotations::new, HasAnnotations::page);

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Boolean> answer() {
        return FLAG;
    }
}
