package dev.riffle.protocol;

import dev.riffle.model.Page;
import java.io.IOException;

/** Asks whether somebody has marked a page up. */
public record HasAnnotations(Page.Content page) implements Request<Boolean> {
    public static HasAnnotations readFrom(WireReader in) throws IOException {
        return new HasAnnotations(EditsFormat.readPage(in));
    }

    @Override
    public Command command() {
        return Command.HAS_ANNOTATIONS;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        EditsFormat.write(out, page);
    }

    @Override
    public Boolean readAnswer(WireReader in) throws IOException {
        return in.flag();
    }
}
