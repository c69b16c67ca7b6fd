package dev.riffle.pdf.objects;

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
}
