package dev.riffle.document.render;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.jobs.Rank;

/** One thing that the planner wants done. A job is named by its {@link JobState#id}. */
sealed interface Decision {
    record Start(Need need) implements Decision {}

    record StartEngine() implements Decision {}

    record Move(int job, Rank rank) implements Decision {}

    /** A job that is running may finish its page. */
    record Cancel(int job, Reason reason, String message) implements Decision {}

    /** Its engine is needed now, and is killed if it does not stop. */
    record Abort(int job, Reason reason, String message) implements Decision {}
}
