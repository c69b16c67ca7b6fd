package dev.riffle.protocol;

import dev.riffle.model.Confinement;
import java.io.IOException;

/** Asks an engine how it is confined. The answer is worth something only from one that has read no document. */
public record ReadConfinement() implements Request<Confinement> {
    @Override
    public Command command() {
        return Command.READ_CONFINEMENT;
    }

    @Override
    public void writeTo(WireWriter out) {}

    @Override
    public Confinement readAnswer(WireReader in) throws IOException {
        return in.choice(Confinement.values());
    }
}
