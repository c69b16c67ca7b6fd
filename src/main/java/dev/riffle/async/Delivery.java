package dev.riffle.async;

/** Where a task's reply runs. A task that was cancelled before it had a worker always replies as {@link #POSTED}. */
public enum Delivery {
    ON_WORKER,
    /** On the UI thread, while the worker goes on. */
    POSTED,
    /** On the UI thread, while the worker waits: bulk work cannot outrun the UI. */
    SYNCHRONIZED
}
