package dev.riffle.jobs;

/** Which of a document's engines a job goes to. */
public enum EngineRole {
    /** One engine, which has the pages of the page view loaded. */
    VIEWER,
    /** Thumbnails, bulk work, and whatever the viewer's engine is too busy for. */
    POOL,
    /** Kept free for a visible page that the viewer's engine cannot take at once. Only a document with slow pages has one. */
    STANDBY,
    /** Rewriting a file takes long and leaves an engine bloated, so it never takes one that draws. */
    WRITER,
    /** Recognising a page takes seconds, so it too has engines of its own, which get only the time that nothing else wants. */
    RECOGNISER
}
