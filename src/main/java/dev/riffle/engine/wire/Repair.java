package dev.riffle.engine.wire;

import java.io.IOException;

/** Has PDFBox read a file that PDFium refuses, and write what it finds into another file that exists. It answers whether anything was missing. */
public record Repair(Open file, String output) implements Request<Boolean> {
    private static final int LONGEST_PATH = 1 << 15;

    public static Repair readFrom(WireReader in) throws IOException {
        return new Repair(Open.readFrom(in), in.text(LONGEST_PATH));
    }

    @Override
    public Command command() {
        return Command.REPAIR;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        file.writeTo(out);
        out.text(output, LONGEST_PATH);
    }

    @Override
    public Boolean readAnswer(WireReader in) throws IOException {
        return in.flag();
    }
}
