package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.FLAG;
import static dev.riffle.protocol.PageCodecs.INDEX;

import java.io.IOException;

/** Has PDFium find a page, for which it parses the dictionary of each page before it, and keeps them all. */
public record FindPage(int index) implements Request<Boolean> {

    public static final Codec<FindPage> CODEC = INDEX.as(FindPage::new, FindPage::index);

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Boolean> answer() {
        return FLAG;
    }
}
