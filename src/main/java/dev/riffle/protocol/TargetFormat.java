package dev.riffle.protocol;

import dev.riffle.model.Target;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** How a link's or an outline entry's target travels. An address is vetted again on arrival. */
final class TargetFormat {
    static final int LONGEST_TEXT = Target.Web.LONGEST;

    private enum Kind {
        NONE,
        DESTINATION,
        WEB,
        STEP,
        OTHER_FILE,
        ATTACHED,
        ATTACHMENTS,
        REFUSED
    }

    private TargetFormat() {}

    static void write(WireWriter out, Optional<Target> target) throws IOException {
        Target known = target.orElse(null);
        if (known instanceof Target.Destination place) {
            out.choice(Kind.DESTINATION);
            out.number(place.page().index());
            writePoint(out, place.x(), place.y());
        } else if (known instanceof Target.Web web) {
            out.choice(Kind.WEB);
            out.text(web.address().toString(), LONGEST_TEXT);
        } else if (known instanceof Target.Step step) {
            out.choice(Kind.STEP);
            out.choice(step);
        } else if (known instanceof Target.OtherFile other) {
            out.choice(Kind.OTHER_FILE);
            writeOtherFile(out, other);
        } else if (known instanceof Target.Attached attached) {
            out.choice(Kind.ATTACHED);
            writeOtherFile(out, attached.place());
        } else if (known instanceof Target.Refused refused) {
            out.choice(Kind.REFUSED);
            out.text(refused.reason(), Signal.LONGEST_MESSAGE);
        } else {
            out.choice(known == null ? Kind.NONE : Kind.ATTACHMENTS);
        }
    }

    static Optional<Target> read(WireReader in, long version) throws IOException {
        return switch (in.choice(Kind.values())) {
            case NONE -> Optional.empty();
            case DESTINATION -> Optional.of(new Target.Destination(in.page(version), coordinate(in), coordinate(in)));
            case WEB -> Target.Web.of(in.text(LONGEST_TEXT)).map(Target.class::cast);
            case STEP -> Optional.of(in.choice(Target.Step.values()));
            case OTHER_FILE -> Optional.of(readOtherFile(in));
            case ATTACHED -> Optional.of(new Target.Attached(readOtherFile(in)));
            case ATTACHMENTS -> Optional.of(new Target.Attachments());
            case REFUSED -> Optional.of(new Target.Refused(in.line(Signal.LONGEST_MESSAGE)));
        };
    }

    static Optional<Target.Destination> readDestination(WireReader in, long version) throws IOException {
        return read(in, version).filter(Target.Destination.class::isInstance).map(Target.Destination.class::cast);
    }

    private static void writeOtherFile(WireWriter out, Target.OtherFile other) throws IOException {
        out.text(other.path(), LONGEST_TEXT);
        out.text(other.name(), LONGEST_TEXT);
        out.number(other.index());
        writePoint(out, other.x(), other.y());
    }

    private static Target.OtherFile readOtherFile(WireReader in) throws IOException {
        return new Target.OtherFile(
                in.line(LONGEST_TEXT),
                in.text(LONGEST_TEXT),
                in.number(-1, Integer.MAX_VALUE),
                coordinate(in),
                coordinate(in));
    }

    private static void writePoint(WireWriter out, OptionalDouble x, OptionalDouble y) throws IOException {
        for (OptionalDouble coordinate : List.of(x, y)) {
            out.flag(coordinate.isPresent());
            out.real(coordinate.orElse(0));
        }
    }

    private static OptionalDouble coordinate(WireReader in) throws IOException {
        boolean present = in.flag();
        double value = in.real();
        return present ? OptionalDouble.of(value) : OptionalDouble.empty();
    }
}
