package dev.riffle.protocol;

/** The first word of a message from an engine. A call ends with exactly one answer, stop or refusal. */
public enum Signal {
    /** The engine is at work. */
    PULSE,
    /** An answer as far as it has got. */
    PARTIAL,
    /** The next bytes of the PDF that is being written. */
    OUTPUT,
    ANSWER,
    STOPPED,
    /** A fault and a message follow. */
    REFUSED;

    public static final int LONGEST_MESSAGE = 1000;
    public static final int LONGEST_OUTPUT = 1 << 16;
}
