package dev.riffle.jobs;

import dev.riffle.async.Lane;
import dev.riffle.async.Seating;
import dev.riffle.model.Priority;
import java.time.Duration;

/**
 * All that a document may need of its engines, the most urgent first. Any free engine takes the oldest job of the highest lane.
 */
public enum Rank {
    VISIBLE_PAGE(Lane.CRITICAL, Priority.FULL, Seating.PATIENT),

    /** The rest of a long file's page sizes. The viewer's engine has found most of them already. */
    SIZES(Lane.CRITICAL, Priority.FULL, Seating.PATIENT),

    OPENING(Lane.CRITICAL, Priority.FULL, Seating.PROMPT),

    /** Only starts an engine, which then takes the next job. */
    NEW_ENGINE(Lane.CRITICAL, Priority.FULL, Seating.NEW),

    /** Somebody is waiting for it, as for a page's links. */
    ANSWER(Lane.HIGH, Priority.FULL, Seating.PROMPT),

    /** It loads PDFBox, Tesseract or another file, for which the viewer's engine has neither time nor room. */
    COSTLY_ANSWER(Lane.HIGH, Priority.BACKGROUND, Seating.APART),

    VISIBLE_THUMBNAIL(Lane.HIGH, Priority.FULL, Seating.PATIENT),
    PAGE_AHEAD(Lane.NORMAL, Priority.BACKGROUND, Seating.PATIENT),
    THUMBNAIL_AHEAD(Lane.LOW, Priority.BACKGROUND, Seating.PATIENT),

    /** A step of a search, an export or the like. */
    BULK(Lane.LOW, Priority.BACKGROUND, Seating.APART),

    /** Tesseract takes seconds for a page, and cannot pause. */
    RECOGNITION(Lane.LOW, Priority.IDLE, Seating.APART),

    /** Reading or writing all of a file with PDFBox. That takes long and bloats an engine, so it has engines of its own. */
    WHOLE_FILE(Lane.HIGH, Priority.BACKGROUND, Seating.PROMPT),

    /** The same, when nobody has asked for it. */
    SAVE_CHECK(Lane.LOW, Priority.IDLE, Seating.PROMPT),
    /** A form's scripts. They have an engine of their own, which keeps their variables and can read no document. */
    SCRIPTS(Lane.HIGH, Priority.FULL, Seating.PROMPT);

    private final Lane lane;
    private final Priority priority;
    private final Seating seating;

    Rank(Lane lane, Priority priority, Seating seating) {
        this.lane = lane;
        this.priority = priority;
        this.seating = seating;
    }

    public Lane lane() {
        return lane;
    }

    /** How long one page may take, unless the work has a limit of its own. */
    public Duration longestPage() {
        return this == RECOGNITION ? Duration.ofMinutes(5) : Duration.ofSeconds(30);
    }

    public boolean isAhead() {
        return this == PAGE_AHEAD || this == THUMBNAIL_AHEAD;
    }

    public boolean isBulk() {
        return this == BULK || this == RECOGNITION;
    }

    public boolean isOutsidePool() {
        return this == WHOLE_FILE || this == SAVE_CHECK || this == SCRIPTS;
    }

    Priority priority() {
        return priority;
    }

    Seating seating() {
        return seating;
    }
}
