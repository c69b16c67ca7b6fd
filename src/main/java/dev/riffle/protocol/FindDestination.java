package dev.riffle.protocol;

import dev.riffle.model.Target;
import java.io.IOException;
import java.util.Optional;

/** Asks where a name that another file links to leads. The version goes into the identity of that page. */
public record FindDestination(long version, String name) implements Request<Optional<Target.Destination>> {
    public static FindDestination readFrom(WireReader in) throws IOException {
        return new FindDestination(0, in.text(TargetFormat.LONGEST_TEXT));
    }

    public static void writeAnswer(WireWriter out, Optional<Target.Destination> place) throws IOException {
        TargetFormat.write(out, place.map(Target.class::cast));
    }

    @Override
    public Command command() {
        return Command.FIND_DESTINATION;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        out.text(name, TargetFormat.LONGEST_TEXT);
    }

    @Override
    public Optional<Target.Destination> readAnswer(WireReader in) throws IOException {
        return TargetFormat.readDestination(in, version);
    }
}
