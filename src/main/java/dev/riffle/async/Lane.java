package dev.riffle.async;

/** How urgent a task is. A queued task starts only when every lane above its own is empty. */
public enum Lane {
    CRITICAL,
    HIGH,
    NORMAL,
    LOW;

    public boolean isAbove(Lane other) {
        return compareTo(other) < 0;
    }
}
