package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.REAL;
import static dev.riffle.protocol.Codec.choice;
import static dev.riffle.protocol.Codec.line;
import static dev.riffle.protocol.Codec.number;
import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.Codec.text;
import static dev.riffle.protocol.PageCodecs.PAGE;

import dev.riffle.model.Target;
import java.util.List;
import java.util.OptionalDouble;

/** How a link's or an outline entry's target travels. An address is vetted again on arrival. */
final class TargetCodecs {
    static final Codec<String> NAME = text(Target.Web.LONGEST);

    private static final Codec<OptionalDouble> COORDINATE = REAL.optional()
            .as(
                    value -> value.map(OptionalDouble::of).orElse(OptionalDouble.empty()),
                    value -> value.stream().boxed().findAny());

    static final Codec<Target.Destination> DESTINATION = record(f -> new Target.Destination(
            f.get(PAGE, Target.Destination::page),
            f.get(COORDINATE, Target.Destination::x),
            f.get(COORDINATE, Target.Destination::y)));

    private static final Codec<Target.Web> WEB =
            record(f -> Target.Web.of(f.get(NAME, web -> web.address().toString()))
                    .orElseThrow(() -> new IllegalArgumentException("a link leads nowhere")));

    private static final Codec<Target.OtherFile> OTHER_FILE = record(f -> new Target.OtherFile(
            f.get(line(Target.Web.LONGEST), Target.OtherFile::path),
            f.get(NAME, Target.OtherFile::name),
            f.get(number(-1, Integer.MAX_VALUE), Target.OtherFile::index),
            f.get(COORDINATE, Target.OtherFile::x),
            f.get(COORDINATE, Target.OtherFile::y)));

    static final Codec<Target> TARGET = Codec.oneOf(List.of(
            new Codec.Case<>(Target.Destination.class, DESTINATION),
            new Codec.Case<>(Target.Web.class, WEB),
            new Codec.Case<>(Target.Step.class, choice(Target.Step.values())),
            new Codec.Case<>(Target.OtherFile.class, OTHER_FILE),
            new Codec.Case<>(Target.Attached.class, OTHER_FILE.as(Target.Attached::new, Target.Attached::place)),
            new Codec.Case<>(Target.Attachments.class, record(f -> new Target.Attachments())),
            new Codec.Case<>(
                    Target.Refused.class,
                    line(Signal.LONGEST_MESSAGE).as(Target.Refused::new, Target.Refused::reason))));

    private TargetCodecs() {}
}
