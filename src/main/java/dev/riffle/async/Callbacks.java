package dev.riffle.async;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Optional;

/** Runs other people's code, so that one callback that throws does not stop the next. */
public final class Callbacks {
    private Callbacks() {}

    /** Returns what the callback threw, which has been logged. */
    @CanIgnoreReturnValue
    public static Optional<Throwable> run(Runnable callback) {
        try {
            callback.run();
            return Optional.empty();
        } catch (Throwable error) {
            Thread thread = Thread.currentThread();
            thread.getUncaughtExceptionHandler().uncaughtException(thread, error);
            return Optional.of(error);
        }
    }
}
