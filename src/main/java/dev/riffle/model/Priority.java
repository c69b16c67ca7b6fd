package dev.riffle.model;

/** How much of the processor an engine's work gets when others want it too. */
public enum Priority {
    FULL(0),

    /** About a sixth of a core against other work. */
    BACKGROUND(8),

    /** Only the time that nothing else wants. */
    IDLE(19);

    private final int niceness;

    Priority(int niceness) {
        this.niceness = niceness;
    }

    public int niceness() {
        return niceness;
    }
}
