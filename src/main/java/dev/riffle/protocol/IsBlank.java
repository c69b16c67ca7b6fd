package dev.riffle.protocol;

import java.io.IOException;

/** Asks whether a page has no annotation, and nothing on it but what scanning adds. */
public record IsBlank(ScannedPage page) implements Request<Boolean> {

    public static final Codec<IsBlank> CODEC = ScannedPage.CODEC.as(IsBlank::new, IsBlank::page);

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Boolean> answer() {
        return Codec.FLAG;
    }
}
