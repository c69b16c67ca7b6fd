package dev.riffle.model;

/** Why a file did not open, or a page was not drawn. */
public enum Fault {
    /** The file is missing, forbidden, empty, or no PDF at all. */
    UNREADABLE,
    DAMAGED,
    /** The password is missing or wrong. */
    PASSWORD,
    /** The file changed on disk while it was being read. */
    CHANGED,

    CRASHED,
    /** The engine fell silent, twice. */
    FROZEN,
    OUT_OF_MEMORY,
    /** No engine process could be started. */
    NO_ENGINE,
    /** Tesseract is missing, or one of its languages. */
    NOT_INSTALLED
}
