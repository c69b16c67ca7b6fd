package dev.riffle.protocol;

import static dev.riffle.protocol.TargetCodecs.DESTINATION;

import dev.riffle.model.Target;
import java.io.IOException;
import java.util.Optional;

/** Asks where a name that another file links to leads.  */
public record FindDestination(String destination) implements Request<Optional<Target.Destination>> {

    public static final Codec<FindDestination> CODEC =
            TargetCodecs.NAME.as(FindDestination::new, FindDestination::destination);

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Optional<Target.Destination>> answer() {
        return DESTINATION.optional();
    }
}
