package dev.riffle.protocol;

import java.io.IOException;
import java.util.function.UnaryOperator;

/** Has PDFBox read a file that PDFium refuses, and send what it finds as output. It answers whether anything was missing. */
public record Repair(Open file) implements Request<Boolean> {

    public static Repair readFrom(WireReader in, UnaryOperator<Open> locate) throws IOException {
        return new Repair(locate.apply(Open.readFrom(in)));
    }

    @Override
    public Command command() {
        return Command.REPAIR;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        file.writeTo(out);
    }

    @Override
    public Boolean readAnswer(WireReader in) throws IOException {
        return in.flag();
    }
}
