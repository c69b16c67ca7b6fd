package dev.riffle.engine.wire;

import dev.riffle.model.PageId;
import java.io.IOException;

/** Asks whether somebody has marked a page up. */
public record HasAnnotations(PageId page) implements Request<Boolean> {
    public static HasAnnotations readFrom(WireReader in) throws IOException {
        return new HasAnnotations(in.page(0));
    }

    @Override
    public Command command() {
        return Command.HAS_ANNOTATIONS;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        out.number(page.index());
    }

    @Override
    public Boolean readAnswer(WireReader in) throws IOException {
        return in.flag();
    }
}
