package dev.riffle.view.mark;

import dev.riffle.model.mark.MarkKind;

/** What the mouse does on the pages, and the kind of mark whose colour and size it uses. */
public enum Tool {
    SELECT(MarkKind.OTHER),
    HIGHLIGHT(MarkKind.HIGHLIGHT),
    UNDERLINE(MarkKind.UNDERLINE),
    STRIKE_OUT(MarkKind.STRIKE_OUT),
    NOTE(MarkKind.NOTE),
    TEXT_BOX(MarkKind.TEXT_BOX),
    PEN(MarkKind.INK),
    ERASER(MarkKind.OTHER),
    RECTANGLE(MarkKind.RECTANGLE),
    ELLIPSE(MarkKind.ELLIPSE),
    ARROW(MarkKind.ARROW),
    /** A tick stands beside typed text on a form, so it has a text box's colour and size. */
    TICK(MarkKind.TEXT_BOX),
    SIGN(MarkKind.SIGNATURE),
    REDACT_TEXT(MarkKind.REDACTION),
    REDACT_AREA(MarkKind.REDACTION);

    public final MarkKind style;

    Tool(MarkKind style) {
        this.style = style;
    }
}
