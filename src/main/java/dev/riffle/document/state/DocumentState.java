package dev.riffle.document.state;

/** Where an open document stands. */
public sealed interface DocumentState {
    record Opening() implements DocumentState {}

    /**
     * The file cannot be read without a password.
     *
     * @param name the document's own, or that of a file that its unsaved edits insert
     * @param forRecovery whether it is for the edits of an earlier run, which the document can also open without
     */
    record NeedsPassword(String name, boolean lastWasWrong, boolean forRecovery) implements DocumentState {}

    record Ready() implements DocumentState {}

    /** The last good version stays on show while the next is read. */
    record Reloading() implements DocumentState {}

    /** The reason completes "Could not open x.pdf: …". */
    record Failed(String reason) implements DocumentState {}

    record Closed() implements DocumentState {}

    /** Whether it has pages to show. */
    default boolean isReady() {
        return this instanceof Ready || this instanceof Reloading;
    }
}
