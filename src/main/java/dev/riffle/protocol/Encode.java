package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.REAL;
import static dev.riffle.protocol.Codec.blob;
import static dev.riffle.protocol.Codec.choice;
import static dev.riffle.protocol.Codec.record;

import dev.riffle.model.ImageFormat;
import java.io.IOException;

/** Draws a whole page, and answers with it as the bytes of an image file. */
public record Encode(Render render, ImageFormat format, double pixelsPerPoint) implements Request<byte[]> {
    /** Room for a format's headers, however small the picture. */
    private static final int HEADER_BYTES = 1 << 16;

    public static final Codec<Encode> CODEC = record(f -> new Encode(
            f.get(Render.CODEC, Encode::render),
            f.get(choice(ImageFormat.values()), Encode::format),
            f.get(REAL, Encode::pixelsPerPoint)));

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<byte[]> answer() {
        return blob(HEADER_BYTES + 5 * (int) render.raster().bounds().area());
    }
}
