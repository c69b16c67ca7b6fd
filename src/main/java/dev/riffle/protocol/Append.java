package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.FLAG;

import java.io.IOException;

/** Sends as output an incremental update with a file's edits. It is to go behind the file's own bytes. */
public record Append(Assemble.Input input) implements Request<Boolean> {

    public static final Codec<Append> CODEC = Assemble.INPUT.as(Append::new, Append::input);

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Boolean> answer() {
        return FLAG;
    }
}
