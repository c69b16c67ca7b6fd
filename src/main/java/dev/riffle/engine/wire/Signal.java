package dev.riffle.engine.wire;

/** The first word of a message from an engine. A call ends with exactly one answer, stop or refusal. */
public enum Signal {
    /** The engine is at work. Its private memory in KiB follows. */
    PULSE,
    /** An answer as far as it has got. */
    PARTIAL,
    ANSWER,
    STOPPED,
    /** A fault and a message follow. */
    REFUSED;

    public static final int LONGEST_MESSAGE = 1000;
}
