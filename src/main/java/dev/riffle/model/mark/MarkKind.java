package dev.riffle.model.mark;

/** What a mark is. Each is a standard kind of annotation. */
public enum MarkKind {
    HIGHLIGHT("Highlight"),
    UNDERLINE("Underline"),
    STRIKE_OUT("Strike-out"),
    SQUIGGLY("Wavy underline"),
    /** What is to be blacked out. Until that is done it is only a frame. */
    REDACTION("To be redacted"),
    NOTE("Note"),
    TEXT_BOX("Text"),
    INK("Pen"),
    RECTANGLE("Rectangle"),
    ELLIPSE("Ellipse"),
    ARROW("Arrow"),
    LINE("Line"),
    /** A polygon, a line with corners, or a caret. */
    SHAPE("Shape"),
    SIGNATURE("Picture of a signature"),
    /** A stamp, a clipped file, or anything else whose look only its maker understands. */
    OTHER("Mark");

    private final String title;

    MarkKind(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public boolean isOnText() {
        return this == HIGHLIGHT || this == UNDERLINE || this == STRIKE_OUT || this == SQUIGGLY || this == REDACTION;
    }

    public boolean isLine() {
        return this == ARROW || this == LINE;
    }

    public boolean hasColour() {
        return this != SIGNATURE && this != OTHER && this != REDACTION;
    }
}
