package dev.riffle.async;

import java.time.Instant;

/** Why and when something was cancelled. */
public record Cancellation(Reason reason, String message, Instant time) {
    public enum Reason {
        USER,
        SCROLLED_AWAY,
        SUPERSEDED,
        TIMEOUT,
        SHUTDOWN
    }

    static Cancellation now(Reason reason, String message) {
        return new Cancellation(reason, message, Instant.now());
    }
}
