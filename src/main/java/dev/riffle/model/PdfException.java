package dev.riffle.model;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** A file or page that could not be used. The message is for people, and completes "Could not open x.pdf: …". */
public final class PdfException extends Exception {
    /** The message when no password was given. A caller may add how to give one. */
    public static final String NEEDS_PASSWORD = "it needs a password";

    public static final String WRONG_PASSWORD = "the password is wrong";

    private static final long serialVersionUID = 1;

    private final Fault fault;

    public PdfException(Fault fault, String message) {
        this(fault, message, null);
    }

    public PdfException(Fault fault, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.fault = fault;
    }

    /** The error itself if it is one of these. Anything else is a fault of Riffle's, which is passed on as a crash. */
    public static PdfException from(Throwable error) {
        if (error instanceof OutOfMemoryError) {
            return new PdfException(Fault.OUT_OF_MEMORY, "it ran out of memory", error);
        }
        return error instanceof PdfException known ? known : new PdfException(Fault.CRASHED, error.toString(), error);
    }

    public static PdfException damagedPage() {
        return new PdfException(Fault.DAMAGED, "the page is damaged");
    }

    public Fault fault() {
        return fault;
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
