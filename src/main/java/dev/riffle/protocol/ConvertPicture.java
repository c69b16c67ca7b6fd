package dev.riffle.protocol;

import dev.riffle.model.geometry.PageSize;
import java.io.IOException;

/** Sends a picture file as output, as a PDF. Each of its pictures gets a page of its own shape that fits the paper either way round. */
public record ConvertPicture(Open file, PageSize paper) implements Request<Boolean> {
    public static final Codec<ConvertPicture> CODEC = Codec.record(f ->
            new ConvertPicture(f.get(Open.CODEC, ConvertPicture::file), f.get(PageCodecs.SIZE, ConvertPicture::paper)));

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Boolean> answer() {
        return Codec.FLAG;
    }
}
