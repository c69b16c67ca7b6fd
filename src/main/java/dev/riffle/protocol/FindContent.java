package dev.riffle.protocol;

import dev.riffle.model.geometry.Area;
import java.io.IOException;
import java.util.Optional;

/** Asks for the part of a page that has content, which is none if it is blank. */
public record FindContent(ScannedPage page) implements Request<Optional<Area>> {

    public static final Codec<FindContent> CODEC = ScannedPage.CODEC.as(FindContent::new, FindContent::page);

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Optional<Area>> answer() {
        return PageCodecs.AREA.optional();
    }
}
