package dev.riffle.engine;

import dev.riffle.async.CancelToken;
import dev.riffle.model.Priority;

/**
 * The terms of one call. Cancelling {@code token} asks the engine to stop, and kills it if it does not. Cancelling
 * {@code hurry} as well cuts short the patience that scrolling allows.
 */
public record Supervision(CancelToken token, CancelToken hurry, long memoryCapBytes, Priority priority) {
    public static Supervision by(CancelToken token) {
        return new Supervision(token, new CancelToken(), MemoryBudget.ENGINE_CAP_BYTES, Priority.FULL);
    }
}
