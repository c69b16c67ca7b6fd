package dev.riffle.protocol;

import dev.riffle.model.ImageFormat;
import java.io.IOException;

/** Draws a whole page, and answers with it as the bytes of an image file. */
public record Encode(Render render, ImageFormat format, double pixelsPerPoint) implements Request<byte[]> {
    /** Room for a format's headers, however small the picture. */
    private static final int HEADER_BYTES = 1 << 16;

    public static Encode readFrom(WireReader in) throws IOException {
        return new Encode(Render.readFrom(in), in.choice(ImageFormat.values()), in.real());
    }

    @Override
    public Command command() {
        return Command.ENCODE;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        render.writeTo(out);
        out.choice(format);
        out.real(pixelsPerPoint);
    }

    @Override
    public byte[] readAnswer(WireReader in) throws IOException {
        return in.blob(HEADER_BYTES + 5 * (int) render.raster().bounds().area());
    }
}
