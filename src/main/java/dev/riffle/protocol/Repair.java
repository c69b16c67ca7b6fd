package dev.riffle.protocol;

import java.io.IOException;

/** Has PDFBox read a file that PDFium refuses, and send what it finds as output. */
public record Repair(Open file) implements Request<Repair.Result> {
    public enum Result {
        REPAIRED,
        /** Something that the pages need is missing. */
        INCOMPLETE,
        /** It opened by its owner's password, which is empty. PDFium never tries that, so the output is not encrypted. */
        DECRYPTED
    }

    public static final Codec<Repair> CODEC = Open.CODEC.as(Repair::new, Repair::file);

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Result> answer() {
        return Codec.choice(Result.values());
    }
}
