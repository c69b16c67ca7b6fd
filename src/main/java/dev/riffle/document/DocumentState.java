package dev.riffle.document;

import dev.riffle.model.Pages;

/** Where an open document stands. */
public sealed interface DocumentState {
    /** What there is to show. */
    default Pages pages() {
        return Pages.NONE;
    }

    record Opening() implements DocumentState {}

    record NeedsPassword(boolean lastWasWrong) implements DocumentState {}

    record Ready(Pages pages) implements DocumentState {}

    /** The last good version stays on show while the next is read. */
    record Reloading(Pages pages) implements DocumentState {}

    /** The reason completes "Could not open x.pdf: …". */
    record Failed(String reason) implements DocumentState {}

    record Closed() implements DocumentState {}
}
