package dev.riffle.async;

/** Which workers may run a task. An executor's first worker is the one that it starts for a task that is not {@link #APART}. */
public enum Seating {
    /** Any. If none is idle, another is started. */
    PROMPT,

    /** Any. It starts only the first worker and otherwise waits, since a start may take longer than the wait. */
    PATIENT,

    /** A new worker, unless there are all that there may be. */
    NEW,

    /** Like {@link #PROMPT}, but never the first worker, whose resource it would spoil. */
    APART
}
