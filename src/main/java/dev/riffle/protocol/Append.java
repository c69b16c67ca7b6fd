package dev.riffle.protocol;

import java.io.IOException;
import java.util.function.UnaryOperator;

/** Sends as output an incremental update with a file's edits. It is to go behind the file's own bytes. */
public record Append(Assemble.Input input) implements Request<Boolean> {
    public static Append readFrom(WireReader in, UnaryOperator<Open> locate) throws IOException {
        return new Append(Assemble.Input.readFrom(in, locate));
    }

    @Override
    public Command command() {
        return Command.APPEND;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        input.writeTo(out);
    }

    @Override
    public Boolean readAnswer(WireReader in) throws IOException {
        return in.flag();
    }
}
