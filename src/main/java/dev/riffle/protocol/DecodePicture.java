package dev.riffle.protocol;

import dev.riffle.model.Pixels;
import java.io.IOException;

/** Asks for the pixels of a picture file, upright, with their transparency, and reduced to fit {@link #LONGEST_SIDE}. */
public record DecodePicture(Open file) implements Request<Pixels> {
    /** That is about 400 dpi at the size at which a signature is placed. */
    public static final int LONGEST_SIDE = 900;

    public static final Codec<DecodePicture> CODEC = Open.CODEC.as(DecodePicture::new, DecodePicture::file);

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Pixels> answer() {
        Codec<Integer> side = Codec.number(1, LONGEST_SIDE);
        return Codec.record(f -> new Pixels(
                f.get(side, Pixels::width),
                f.get(side, Pixels::height),
                f.get(Codec.numbers(LONGEST_SIDE * LONGEST_SIDE), Pixels::argb)));
    }
}
