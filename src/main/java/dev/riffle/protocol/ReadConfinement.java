package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.choice;

import dev.riffle.model.Confinement;

/** Asks an engine how it is confined. The answer is worth something only from one that has read no document. */
public record ReadConfinement() implements Request<Confinement> {

    @Override
    public Codec<Confinement> answer() {
        return choice(Confinement.values());
    }
}
