package dev.riffle.protocol;

import dev.riffle.model.LayerChoice;
import dev.riffle.model.PageId;
import java.io.IOException;

/** Asks whether the character at an offset of a page's text is in a layer that is off. */
public record IsHiddenByLayer(PageId page, LayerChoice layers, int offset) implements Request<Boolean> {
    public static final Codec<IsHiddenByLayer> CODEC = Codec.record(f -> new IsHiddenByLayer(
            f.get(PageCodecs.PAGE, IsHiddenByLayer::page),
            f.get(PageCodecs.LAYERS, IsHiddenByLayer::layers),
            f.get(Codec.COUNT, IsHiddenByLayer::offset)));

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Boolean> answer() {
        return Codec.FLAG;
    }
}
