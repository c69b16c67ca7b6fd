package dev.riffle.model;

/** What a page is drawn for. */
public enum Look {
    NORMAL,
    /** Light on dark, with hues kept and photographs left alone. */
    DARK,
    /** With just the annotations and layers that the file wants on paper. */
    PRINT,
    /** The same without any mark, but with its fields. */
    PRINT_WITHOUT_COMMENTS,
    /** Like {@link #NORMAL}, but all drawn by PDFium, so that equal pages have equal pixels whatever else their files hold. */
    COMPARED,

    /** Its own content alone, without annotations or fields. */
    CONTENT_ONLY;

    public boolean isForPaper() {
        return this == PRINT || this == PRINT_WITHOUT_COMMENTS;
    }
}
