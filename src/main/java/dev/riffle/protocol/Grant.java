package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.record;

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

    public static final Codec<Grant> CODEC = record(f -> new Grant(
            f.get(Open.TEXT.optional(), Grant::inbox), f.get(Open.CODEC.list(Integer.MAX_VALUE), Grant::held)));
}
