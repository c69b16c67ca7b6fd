package dev.riffle.protocol;

import dev.riffle.model.PageId;
import java.io.IOException;

/** Asks whether more lies beyond a page's edges than a printer's marks and bleed. */
public record HasCroppedContent(PageId page) implements Request<Boolean> {
    public static final Codec<HasCroppedContent> CODEC =
            PageCodecs.PAGE.as(HasCroppedContent::new, HasCroppedContent::page);

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Boolean> answer() {
        return Codec.FLAG;
    }
}
