package dev.riffle.engine.wire;

import dev.riffle.model.Target;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** How a link's or an outline entry's target travels. An address is vetted again on arrival. */
final class TargetFormat {
    private enum Kind {
        NONE,
        DESTINATION,
        WEB
    }

    private TargetFormat() {}

    static void write(WireWriter out, Optional<Target> target) throws IOException {
        if (target.orElse(null) instanceof Target.Destination place) {
            out.choice(Kind.DESTINATION);
            out.number(place.page().index());
            for (OptionalDouble coordinate : List.of(place.x(), place.y())) {
                out.flag(coordinate.isPresent());
                out.real(coordinate.orElse(0));
            }
        } else if (target.orElse(null) instanceof Target.Web web) {
            out.choice(Kind.WEB);
            out.text(web.address().toString(), Target.Web.LONGEST);
        } else {
            out.choice(Kind.NONE);
        }
    }

    static Optional<Target> read(WireReader in, long version) throws IOException {
        return switch (in.choice(Kind.values())) {
            case NONE -> Optional.empty();
            case DESTINATION -> Optional.of(new Target.Destination(in.page(version), coordinate(in), coordinate(in)));
            case WEB -> Target.Web.of(in.text(Target.Web.LONGEST)).map(Target.class::cast);
        };
    }

    private static OptionalDouble coordinate(WireReader in) throws IOException {
        boolean present = in.flag();
        double value = in.real();
        return present ? OptionalDouble.of(value) : OptionalDouble.empty();
    }
}
