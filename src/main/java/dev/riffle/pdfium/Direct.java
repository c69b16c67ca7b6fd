package dev.riffle.pdfium;

import com.sun.jna.Native;

/**
 * The functions that are called once for each page, or for each object or character on one. JNA's direct mapping, with handles as plain
 * addresses, makes such a call several times cheaper than one through {@link PdfiumApi}.
 */
final class Direct {
    static {
        Native.register(Direct.class, Binding.LIBRARY);
    }

    private Direct() {}

    static native int FPDF_GetPageSizeByIndexF(long document, int index, long size);

    static native int FPDFPage_CountObjects(long page);

    static native long FPDFPage_GetObject(long page, int index);

    static native int FPDFPageObj_GetType(long object);

    static native int FPDFPageObj_GetMatrix(long object, float[] matrix);

    static native int FPDFPageObj_GetBounds(long object, float[] left, float[] bottom, float[] right, float[] top);

    static native int FPDFPageObj_SetIsActive(long object, int active);

    static native int FPDFPageObj_CountMarks(long object);

    static native long FPDFTextObj_GetFont(long object);

    static native long FPDFFont_GetGlyphPath(long font, int character, float size);

    static native int FPDFGlyphPath_CountGlyphSegments(long path);

    static native long FPDFGlyphPath_GetGlyphPathSegment(long path, int index);

    static native int FPDFPath_CountSegments(long path);

    static native long FPDFPath_GetPathSegment(long path, int index);

    static native int FPDFPathSegment_GetType(long segment);

    static native int FPDFPathSegment_GetClose(long segment);

    static native int FPDFPathSegment_GetPoint(long segment, float[] x, float[] y);

    static native int FPDFText_GetUnicode(long text, int index);

    static native int FPDFText_GetLooseCharBox(long text, int index, long edges);

    static native int FPDFText_GetMatrix(long text, int index, long matrix);

    static native int FPDFText_GetCharOrigin(long text, int index, long x, long y);

    static native int FPDFText_HasUnicodeMapError(long text, int index);

    static native long FPDFText_GetTextObject(long text, int index);

    static native int FPDFTextObj_GetTextRenderMode(long object);

    static native void FPDF_AddInstalledFont(long mapper, byte[] name, int characterSet);

    static native int FPDFPage_GetAnnotCount(long page);

    static native long FPDFPage_GetAnnot(long page, int index);

    static native int FPDFAnnot_GetSubtype(long annotation);

    static native void FPDFPage_CloseAnnot(long annotation);

    static native int FPDFFormObj_CountObjects(long form);

    /** The index is a C long, which travels in a register of its own whatever its width. */
    static native long FPDFFormObj_GetObject(long form, long index);
}
