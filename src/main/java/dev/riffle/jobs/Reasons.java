package dev.riffle.jobs;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Outcome;
import dev.riffle.model.PdfException;
import dev.riffle.system.FileErrors;
import java.io.IOException;
import java.util.concurrent.TimeoutException;

/** Why work came to nothing, as a clause for people. */
public final class Reasons {
    private Reasons() {}

    public static String of(Throwable fault) {
        if (fault instanceof IOException file) {
            return FileErrors.describe(file);
        }
        return fault instanceof TimeoutException
                ? String.valueOf(fault.getMessage())
                : PdfException.from(fault).getMessage();
    }

    /** For an outcome that is no success. */
    public static String of(Outcome<?> outcome) {
        if (outcome instanceof Outcome.Failed<?> failed) {
            return of(failed.error());
        }
        return outcome instanceof Outcome.Cancelled<?> cancelled
                        && cancelled.cancellation().reason() == Reason.TIMEOUT
                ? "it took too long"
                : "it was stopped";
    }
}
