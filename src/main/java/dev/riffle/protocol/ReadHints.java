package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.FLAG;
import static dev.riffle.protocol.Codec.choice;
import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.TargetCodecs.DESTINATION;

import dev.riffle.model.layout.Spread;
import dev.riffle.model.layout.ViewHints;

/** Asks how the file wants to be shown. */
public record ReadHints() implements Request<ViewHints> {

    @Override
    public Codec<ViewHints> answer() {
        return record(f -> new ViewHints(
                f.get(DESTINATION.optional(), ViewHints::opening),
                f.get(choice(Spread.values()), ViewHints::spread),
                f.get(FLAG, ViewHints::rightToLeft),
                f.get(FLAG, ViewHints::portfolio),
                f.get(FLAG, ViewHints::printsAtActualSize),
                f.get(FLAG, ViewHints::hasLayers)));
    }
}
