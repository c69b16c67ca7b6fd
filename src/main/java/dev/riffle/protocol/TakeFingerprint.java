package dev.riffle.protocol;

import dev.riffle.model.compare.Fingerprint;
import java.io.IOException;

/** Draws a whole page, and answers with the fingerprint of its pixels. */
public record TakeFingerprint(Render render) implements Request<Fingerprint> {
    public static void writeAnswer(WireWriter out, Fingerprint print) throws IOException {
        out.bits(print.exact());
        out.bits(print.likeness());
    }

    @Override
    public Command command() {
        return Command.FINGERPRINT;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        render.writeTo(out);
    }

    @Override
    public Fingerprint readAnswer(WireReader in) throws IOException {
        return new Fingerprint(in.bits(), in.bits());
    }
}
