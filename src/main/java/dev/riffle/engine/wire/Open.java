package dev.riffle.engine.wire;

import java.io.IOException;

/**
 * Opens a file in place of the engine's current one, and answers with its page count. A disposable file is a private
 * copy, which the engine removes if its owner dies.
 */
public record Open(String path, String password, boolean disposable) implements Request<Integer> {
    private static final int LONGEST_TEXT = 1 << 15;

    public static Open readFrom(WireReader in) throws IOException {
        return new Open(in.text(LONGEST_TEXT), in.text(LONGEST_TEXT), in.flag());
    }

    @Override
    public Command command() {
        return Command.OPEN;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        out.text(path, LONGEST_TEXT);
        out.text(password, LONGEST_TEXT);
        out.flag(disposable);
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
