package dev.riffle.pdf.objects;

import dev.riffle.model.FieldProperties;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** The bits of an annotation's /F. */
public final class MarkFlags {
    public static final int HIDDEN = 1 << 1;
    public static final int PRINT = 1 << 2;
    public static final int NO_ROTATE = 1 << 4;
    private static final int NO_VIEW = 1 << 5;

    private MarkFlags() {}

    /** Whether an annotation is to be printed. Riffle decides this itself, since printers disagree. */
    public static boolean isForPaper(COSDictionary mark) {
        return (mark.getInt(COSName.F, 0) & (HIDDEN | PRINT)) == PRINT;
    }

    public static boolean isOnScreen(COSDictionary mark) {
        return (mark.getInt(COSName.F, 0) & (HIDDEN | NO_VIEW)) == 0;
    }

    public static boolean turnsWithItsPage(COSDictionary mark) {
        return (mark.getInt(COSName.F, 0) & NO_ROTATE) == 0;
    }

    public static FieldProperties.Display displayOf(COSDictionary widget) {
        int flags = widget.getInt(COSName.F, 0);
        if ((flags & HIDDEN) != 0) {
            return FieldProperties.Display.HIDDEN;
        }
        if ((flags & NO_VIEW) != 0) {
            return (flags & PRINT) != 0 ? FieldProperties.Display.NO_VIEW : FieldProperties.Display.HIDDEN;
        }
        return (flags & PRINT) != 0 ? FieldProperties.Display.VISIBLE : FieldProperties.Display.NO_PRINT;
    }

    public static void setDisplay(COSDictionary widget, FieldProperties.Display display) {
        widget.setInt(
                COSName.F,
                (widget.getInt(COSName.F, 0) & ~(HIDDEN | PRINT | NO_VIEW))
                        | switch (display) {
                            case VISIBLE -> PRINT;
                            case HIDDEN -> HIDDEN | PRINT;
                            case NO_PRINT -> 0;
                            case NO_VIEW -> NO_VIEW | PRINT;
                        });
    }
}
