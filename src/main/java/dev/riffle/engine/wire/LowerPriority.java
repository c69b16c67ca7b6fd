package dev.riffle.engine.wire;

import java.io.IOException;

/** Asks an engine to lower its priority for good, and answers whether it could. */
public record LowerPriority() implements Request<Boolean> {
    @Override
    public Command command() {
        return Command.LOWER_PRIORITY;
    }

    @Override
    public void writeTo(WireWriter out) {}

    @Override
    public Boolean readAnswer(WireReader in) throws IOException {
        return in.flag();
    }
}
