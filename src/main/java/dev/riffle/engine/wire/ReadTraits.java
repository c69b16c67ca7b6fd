package dev.riffle.engine.wire;

import dev.riffle.model.PageId;
import dev.riffle.model.PageTraits;
import java.io.IOException;

/** Asks whether a page has text, and annotations. */
public record ReadTraits(PageId page) implements Request<PageTraits> {
    public static ReadTraits readFrom(WireReader in) throws IOException {
        return new ReadTraits(in.page(0));
    }

    public static void writeAnswer(WireWriter out, PageTraits traits) throws IOException {
        out.flag(traits.hasText());
        out.flag(traits.hasAnnotations());
    }

    @Override
    public Command command() {
        return Command.READ_TRAITS;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        out.number(page.index());
    }

    @Override
    public PageTraits readAnswer(WireReader in) throws IOException {
        return new PageTraits(in.flag(), in.flag());
    }
}
