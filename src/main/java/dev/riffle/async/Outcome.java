package dev.riffle.async;

/** How a task ended. */
public sealed interface Outcome<T> {
    /** The work returned, even if a cancellation came too late to stop it. */
    record Succeeded<T>(T value) implements Outcome<T> {}

    record Failed<T>(Throwable error) implements Outcome<T> {}

    /** The work never started, or gave up by throwing {@link java.util.concurrent.CancellationException}. */
    record Cancelled<T>(Cancellation cancellation) implements Outcome<T> {}
}
