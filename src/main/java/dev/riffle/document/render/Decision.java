package dev.riffle.document.render;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Lane;
import dev.riffle.jobs.EngineRole;
import dev.riffle.model.PageId;

/** One thing that the planner wants done. A job is named by its {@link JobState#id}. */
sealed interface Decision {
    record Start(Need need, EngineRole role) implements Decision {}

    /** The pool starts another engine, for the file that has this page. */
    record GrowPool(PageId page) implements Decision {}

    record Move(int job, Lane lane) implements Decision {}

    /** A job that is running may finish its page. */
    record Cancel(int job, Reason reason, String message) implements Decision {}

    /** Its engine is needed now, and is killed if it does not stop. */
    record Abort(int job, Reason reason, String message) implements Decision {}
}
