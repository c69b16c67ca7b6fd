package dev.riffle.pdfium;

import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.NativeLongByReference;
import com.sun.jna.ptr.PointerByReference;
import io.github.abacef.pdfium.Pdfium;
import org.jspecify.annotations.Nullable;

/** The functions that Riffle needs beyond those of pdfium-java, under PDFium's own names. */
interface PdfiumApi extends Pdfium {
    int BITMAP_GREY = 1;
    int BITMAP_BGR = 2;
    int BITMAP_BGRX = 3;
    int BITMAP_BGRA = 4;
    int NO_SMOOTHTEXT = 0x1000;
    int NO_SMOOTHIMAGE = 0x2000;
    int NO_SMOOTHPATH = 0x4000;
    int RENDER_TO_BE_CONTINUED = 1;
    int RENDER_DONE = 2;

    Pointer FPDF_LoadDocument(String path, String password);

    Pointer FPDF_LoadCustomDocument(Pointer access, String password);

    int FPDF_VIEWERREF_GetPrintScaling(Pointer document);

    NativeLong FPDF_VIEWERREF_GetName(Pointer document, String key, Pointer buffer, NativeLong length);

    int FPDFAnnot_SetAP(Pointer annotation, int mode, byte[] content);

    int FPDFAnnot_SetRect(Pointer annotation, float[] edges);

    int FPDFAnnot_SetFlags(Pointer annotation, int flags);

    int FPDF_GetPageCount(Pointer document);

    NativeLong FPDF_GetPageLabel(Pointer document, int index, Pointer buffer, NativeLong length);

    NativeLong FPDF_GetMetaText(Pointer document, String tag, Pointer buffer, NativeLong length);

    int FPDF_GetFileVersion(Pointer document, int[] version);

    int FPDF_GetSecurityHandlerRevision(Pointer document);

    NativeLong FPDF_GetDocUserPermissions(Pointer document);

    int FPDF_GetFormType(Pointer document);

    int FPDF_GetSignatureCount(Pointer document);

    Pointer FPDFBitmap_CreateEx(int width, int height, int format, Pointer pixels, int stride);

    void FPDFBitmap_Destroy(Pointer bitmap);

    int FPDF_RenderPageBitmap_Start(
            Pointer bitmap, Pointer page, int x, int y, int width, int height, int rotate, int flags, Pointer pause);

    int FPDF_RenderPage_Continue(Pointer page, Pointer pause);

    int FPDF_DeviceToPage(
            Pointer page,
            int x,
            int y,
            int width,
            int height,
            int rotate,
            int deviceX,
            int deviceY,
            double[] pageX,
            double[] pageY);

    Pointer FPDFText_LoadPage(Pointer page);

    void FPDFText_ClosePage(Pointer text);

    int FPDFText_CountChars(Pointer text);

    int FPDFText_GetText(Pointer text, int start, int count, Pointer buffer);

    Pointer FPDFLink_LoadWebLinks(Pointer text);

    void FPDFLink_CloseWebLinks(Pointer links);

    int FPDFLink_CountWebLinks(Pointer links);

    int FPDFLink_GetURL(Pointer links, int index, Pointer buffer, int units);

    int FPDFLink_CountRects(Pointer links, int index);

    int FPDFLink_GetRect(
            Pointer links, int index, int part, double[] left, double[] top, double[] right, double[] bottom);

    int FPDFLink_Enumerate(Pointer page, int[] next, PointerByReference link);

    int FPDFLink_GetAnnotRect(Pointer link, float[] edges);

    Pointer FPDFLink_GetAction(Pointer link);

    Pointer FPDFLink_GetDest(Pointer document, Pointer link);

    NativeLong FPDFAction_GetType(Pointer action);

    NativeLong FPDFAction_GetURIPath(Pointer document, Pointer action, Pointer buffer, NativeLong length);

    int FPDFDest_GetDestPageIndex(Pointer document, Pointer destination);

    int FPDFDest_GetLocationInPage(
            Pointer destination, int[] hasX, int[] hasY, int[] hasZoom, float[] x, float[] y, float[] zoom);

    NativeLong FPDFDest_GetView(Pointer destination, NativeLongByReference count, float[] parameters);

    Pointer FPDFBookmark_GetFirstChild(Pointer document, @Nullable Pointer parent);

    Pointer FPDFBookmark_GetNextSibling(Pointer document, Pointer bookmark);

    NativeLong FPDFBookmark_GetTitle(Pointer bookmark, Pointer buffer, NativeLong length);

    int FPDFBookmark_GetCount(Pointer bookmark);

    Pointer FPDFBookmark_GetAction(Pointer bookmark);

    Pointer FPDFBookmark_GetDest(Pointer document, Pointer bookmark);

    int FPDFAnnot_HasKey(Pointer annotation, String key);

    int FPDFAnnot_GetFormFieldType(Pointer form, Pointer annotation);

    int FPDFAnnot_GetFormFieldFlags(Pointer form, Pointer annotation);

    NativeLong FPDFAnnot_GetFormFieldValue(Pointer form, Pointer annotation, Pointer buffer, NativeLong length);

    int FPDFAnnot_GetOptionCount(Pointer form, Pointer annotation);

    int FPDFAnnot_IsOptionSelected(Pointer form, Pointer annotation, int index);

    NativeLong FPDFAnnot_GetOptionLabel(Pointer form, Pointer annotation, int index, Pointer buffer, NativeLong length);

    int FPDFAnnot_GetFlags(Pointer annotation);

    int FPDFAnnot_GetRect(Pointer annotation, float[] edges);

    NativeLong FPDFAnnot_GetStringValue(Pointer annotation, String key, Pointer buffer, NativeLong length);

    int FPDFDoc_GetAttachmentCount(Pointer document);

    Pointer FPDFDoc_GetAttachment(Pointer document, int index);

    int FPDFAttachment_GetFile(
            Pointer attachment, @Nullable Pointer buffer, NativeLong length, NativeLongByReference needed);

    NativeLong FPDFAttachment_GetName(Pointer attachment, Pointer buffer, NativeLong length);

    Pointer FPDF_GetDefaultSystemFontInfo();

    void FPDF_SetSystemFontInfo(Pointer info);

    int FPDFImageObj_GetImageMetadata(Pointer image, Pointer page, int[] metadata);

    int FPDFImageObj_GetImageFilterCount(Pointer image);

    NativeLong FPDFImageObj_GetImageFilter(Pointer image, int index, Pointer buffer, NativeLong length);

    int FPDFImageObj_GetImagePixelSize(Pointer image, int[] width, int[] height);

    NativeLong FPDFImageObj_GetImageDataRaw(Pointer image, @Nullable Pointer buffer, NativeLong length);

    @Nullable
    Pointer FPDFImageObj_GetBitmap(Pointer image);

    int FPDFBitmap_GetWidth(Pointer bitmap);

    int FPDFBitmap_GetHeight(Pointer bitmap);

    int FPDFBitmap_GetStride(Pointer bitmap);

    int FPDFBitmap_GetFormat(Pointer bitmap);

    int FPDFPath_GetDrawMode(Pointer path, int[] fill, int[] stroke);

    int FPDFPageObj_GetFillColor(Pointer object, int[] red, int[] green, int[] blue, int[] alpha);

    int FPDFPageObj_GetStrokeColor(Pointer object, int[] red, int[] green, int[] blue, int[] alpha);

    int FPDFPath_CountSegments(Pointer path);

    int FPDFPathSegment_GetType(Pointer segment);

    NativeLong FPDFImageObj_GetImageDataDecoded(Pointer image, @Nullable Pointer buffer, NativeLong length);

    int FPDFPathSegment_GetPoint(Pointer segment, float[] x, float[] y);

    int FPDFPageObj_GetStrokeWidth(Pointer object, float[] width);

    int FPDFPageObj_HasTransparency(Pointer object);

    Pointer FPDFPageObj_GetMark(Pointer object, NativeLong index);

    int FPDFPageObjMark_GetName(Pointer mark, Pointer buffer, NativeLong length, NativeLongByReference needed);

    int FPDFPageObjMark_GetParamValueType(Pointer mark, String key);

    @Nullable
    Pointer FPDFPageObj_GetClipPath(Pointer object);

    int FPDFClipPath_CountPaths(Pointer clip);

    int FPDFClipPath_CountPathSegments(Pointer clip, int path);

    Pointer FPDFClipPath_GetPathSegment(Pointer clip, int path, int index);

    @Nullable
    Pointer FPDFText_LoadStandardFont(Pointer document, String name);

    void FPDFFont_Close(Pointer font);

    int FPDFFont_GetIsEmbedded(Pointer font);

    int FPDFFont_GetGlyphWidth(Pointer font, int character, float size, float[] width);

    @Nullable
    Pointer FPDFPageObj_CreateTextObj(Pointer document, Pointer font, float size);

    int FPDFText_SetText(Pointer object, byte[] text);

    @Nullable
    Pointer FPDFTextObj_GetRenderedBitmap(Pointer document, @Nullable Pointer page, Pointer object, float scale);

    void FPDFPageObj_Destroy(Pointer object);
}
