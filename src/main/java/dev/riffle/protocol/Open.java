package dev.riffle.protocol;

import java.io.IOException;

/**
 * Opens a file in place of the engine's current one, and answers with its page count.
 *
 * @param path where the owner finds the file
 * @param key the system's name for the file itself, which is the same under any path
 */
public record Open(String path, String key, String password) implements Request<Integer> {
    static final int LONGEST_TEXT = 1 << 15;

    public static Open readFrom(WireReader in) throws IOException {
        return new Open(in.text(LONGEST_TEXT), in.text(LONGEST_TEXT), in.text(LONGEST_TEXT));
    }

    @Override
    public Command command() {
        return Command.OPEN;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        out.text(path, LONGEST_TEXT);
        out.text(key, LONGEST_TEXT);
        out.text(password, LONGEST_TEXT);
    }

    @Override
    public Integer readAnswer(WireReader in) throws IOException {
        return in.number(1, MOST_PAGES);
    }

    /** Leaves out the password. */
    @Override
    public String toString() {
        return "Open " + path;
    }
}
