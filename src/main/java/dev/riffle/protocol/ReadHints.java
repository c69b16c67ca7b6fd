package dev.riffle.protocol;

import dev.riffle.model.Target;
import dev.riffle.model.layout.Spread;
import dev.riffle.model.layout.ViewHints;
import java.io.IOException;

/** Asks how the file wants to be shown. The version goes into the identity of its opening page. */
public record ReadHints(long version) implements Request<ViewHints> {
    public static void writeAnswer(WireWriter out, ViewHints hints) throws IOException {
        TargetFormat.write(out, hints.opening().map(Target.class::cast));
        out.choice(hints.spread());
        out.flag(hints.rightToLeft());
        out.flag(hints.portfolio());
        out.flag(hints.printsAtActualSize());
    }

    @Override
    public Command command() {
        return Command.READ_HINTS;
    }

    @Override
    public void writeTo(WireWriter out) {}

    @Override
    public ViewHints readAnswer(WireReader in) throws IOException {
        return new ViewHints(
                TargetFormat.readDestination(in, version), in.choice(Spread.values()), in.flag(), in.flag(), in.flag());
    }
}
