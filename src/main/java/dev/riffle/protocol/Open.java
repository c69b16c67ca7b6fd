package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.number;
import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.Codec.text;

import java.io.IOException;

/**
 * Opens a file in place of the engine's current one, and answers with its page count.
 *
 * @param path where the owner finds the file
 * @param key the system's name for the file itself, which is the same under any path
 */
public record Open(String path, String key, String password) implements Request<Integer> {
    static final Codec<String> TEXT = text(1 << 15);

    private static final Codec<Open> AS_NAMED =
            record(f -> new Open(f.get(TEXT, Open::path), f.get(TEXT, Open::key), f.get(TEXT, Open::password)));

    public static final Codec<Open> CODEC = new Codec<>(AS_NAMED::write, in -> in.locate(AS_NAMED.read(in)));

    /** Leaves out the password. */
    @Override
    public String toString() {
        return "Open " + path;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Integer> answer() {
        return number(1, MOST_PAGES);
    }
}
