package dev.riffle.protocol;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * The first message to an engine, which says what documents it may ever read. It has no answer.
 *
 * @param inbox a folder in which the owner puts a link to each private copy, under its key, while the engine needs it
 * @param held files that cannot be linked there. The engine opens them before it is confined, and keeps them open.
 */
public record Grant(Optional<String> inbox, List<Open> held) {
    /** Where engines are not confined, they open files by their own paths. */
    public static final boolean APPLIES = System.getProperty("os.name").equals("Linux");

    public static Grant readFrom(WireReader in) throws IOException {
        return new Grant(
                in.optional(() -> in.text(Open.LONGEST_TEXT)), in.list(Integer.MAX_VALUE, () -> Open.readFrom(in)));
    }

    public void writeTo(WireWriter out) throws IOException {
        out.optional(inbox, folder -> out.text(folder, Open.LONGEST_TEXT));
        out.list(held, file -> file.writeTo(out));
    }
}
