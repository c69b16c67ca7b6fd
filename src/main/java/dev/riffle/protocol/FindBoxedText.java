package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.FLAG;
import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.PageCodecs.PAGE;
import static dev.riffle.protocol.PageCodecs.SIZE;

import dev.riffle.model.PageId;
import dev.riffle.model.geometry.PageSize;
import java.io.IOException;

/** Asks whether a page has text beneath a black box, as a redaction that was only drawn leaves. */
public record FindBoxedText(PageId page, PageSize size) implements Request<Boolean> {

    public static final Codec<FindBoxedText> CODEC =
            record(f -> new FindBoxedText(f.get(PAGE, FindBoxedText::page), f.get(SIZE, FindBoxedText::size)));

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Boolean> answer() {
        return FLAG;
    }
}
