package dev.riffle.document.state;

/** Says what has changed in a document. Those about the document as a whole are here, and each feature declares its own. */
public interface DocumentEvent {
    record StateChanged(DocumentState state) implements DocumentEvent {}

    /** The files of {@code before} stay readable until every listener has heard. */
    record PagesChanged(Cause cause, WorkingCopy before) implements DocumentEvent {}

    /** Any edit, undo or redo. One that only concerns new marks leaves the pages as they are. */
    record Edited(WorkingCopy before) implements DocumentEvent {}

    /** The document's file has been read or saved, perhaps under another name, or has become or ceased to be stale. */
    record FileChanged() implements DocumentEvent {}

    /** The user wants all that failed or was stopped to be tried again. */
    record Retrying() implements DocumentEvent {}

    enum Cause {
        OPENED,
        /** Later pages of a long file have proved to have other sizes or labels than was guessed. */
        SIZED,
        RELOADED,
        EDITED,
        LAYERS_SWITCHED;

        /** Whether the pages come from a version of the file that has just been read. */
        public boolean isNewVersion() {
            return this == OPENED || this == RELOADED;
        }
    }
}
