package dev.riffle.model;

/** What a page is drawn for. */
public enum Look {
    NORMAL,
    /** Light on dark, with hues kept and photographs left alone. */
    DARK,
    /** With just the annotations and layers that the file wants on paper. */
    PRINT,
    /** Its own content alone, without annotations or fields. */
    BARE
}
