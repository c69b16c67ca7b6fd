package dev.riffle.engine.wire;

import java.io.IOException;

/** Asks whether a file is signed, or has rights that a signature grants. Rewriting it would end either. */
public record IsSigned() implements Request<Boolean> {
    @Override
    public Command command() {
        return Command.IS_SIGNED;
    }

    @Override
    public void writeTo(WireWriter out) {}

    @Override
    public Boolean readAnswer(WireReader in) throws IOException {
        return in.flag();
    }
}
