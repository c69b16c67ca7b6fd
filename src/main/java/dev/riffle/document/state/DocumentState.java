package dev.riffle.document.state;

/** Where an open document stands. */
public sealed interface DocumentState {
    record Opening() implements DocumentState {}

    /** The name is the document's own, or that of a file that its recovered edits insert. */
    record NeedsPassword(String name, boolean lastWasWrong) implements DocumentState {}

    record Ready() implements DocumentState {}

    /** The last good version stays on show while the next is read. */
    record Reloading() implements DocumentState {}

    /** The reason completes "Could not open x.pdf: …". */
    record Failed(String reason) implements DocumentState {}

    record Closed() implements DocumentState {}
}
