package dev.riffle.render;

import dev.riffle.jobs.Reasons;
import dev.riffle.model.PdfException;
import dev.riffle.model.Sentences;
import org.jspecify.annotations.Nullable;

/** Why a file did not open, or a page could not be drawn or read. Its message is a sentence for people. */
public final class PdfRenderException extends Exception {
    /** What went wrong. */
    public enum Reason {
        /** The file is missing, may not be read, or is no PDF. */
        UNREADABLE,
        /** The password is missing or wrong. */
        PASSWORD,
        /** The file or the page is damaged. */
        DAMAGED,
        /** The page took longer than the timeout. */
        TIMEOUT,
        /** The page crashed its engine or needed too much memory, or no engine could start. Other pages may still work. */
        ENGINE
    }

    private static final long serialVersionUID = 1;

    /** What went wrong. */
    private final Reason reason;

    private PdfRenderException(Reason reason, String clause, @Nullable Throwable cause) {
        super(Sentences.of(clause), cause);
        this.reason = reason;
    }

    static PdfRenderException of(Throwable error) {
        Reason reason = switch (PdfException.from(error).fault()) {
            case UNREADABLE, CHANGED -> Reason.UNREADABLE;
            case PASSWORD -> Reason.PASSWORD;
            case DAMAGED -> Reason.DAMAGED;
            case CRASHED, FROZEN, OUT_OF_MEMORY, NO_ENGINE, NOT_INSTALLED -> Reason.ENGINE;
        };
        return new PdfRenderException(reason, Reasons.of(error), error);
    }

    static PdfRenderException timeout() {
        return new PdfRenderException(Reason.TIMEOUT, "it took too long", null);
    }

    /** What went wrong. */
    public Reason reason() {
        return reason;
    }
}
