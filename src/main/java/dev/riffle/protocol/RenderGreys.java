package dev.riffle.protocol;

import dev.riffle.model.GreyPixels;
import java.io.IOException;

/** Draws a whole page in grey, which takes a quarter of the memory. */
public record RenderGreys(Render render) implements Request<GreyPixels> {
    public static final Codec<RenderGreys> CODEC = Render.CODEC.as(RenderGreys::new, RenderGreys::render);

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<GreyPixels> answer() {
        return new Codec<>((out, picture) -> out.bytes(picture.bytes()), in -> {
            GreyPixels picture =
                    GreyPixels.filled(render.raster().width(), render.raster().height(), 0);
            in.fill(picture.bytes());
            return picture;
        });
    }
}
