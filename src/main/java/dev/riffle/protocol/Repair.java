package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.FLAG;

import java.io.IOException;

/** Has PDFBox read a file that PDFium refuses, and send what it finds as output. It answers whether anything was missing. */
public record Repair(Open file) implements Request<Boolean> {

    public static final Codec<Repair> CODEC = Open.CODEC.as(Repair::new, Repair::file);

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Boolean> answer() {
        return FLAG;
    }
}
