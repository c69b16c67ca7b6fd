package dev.riffle.pdfium;

import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import io.github.abacef.pdfium.Pdfium;

/** The functions that Riffle needs beyond those of pdfium-java, under PDFium's own names. */
interface PdfiumApi extends Pdfium {
    int BITMAP_BGRX = 3;
    int RENDER_TO_BE_CONTINUED = 1;
    int RENDER_DONE = 2;

    Pointer FPDF_LoadDocument(String path, String password);

    int FPDF_GetPageCount(Pointer document);

    int FPDF_GetPageSizeByIndexF(Pointer document, int index, Pointer size);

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

    int FPDFImageObj_GetImageFilterCount(Pointer image);

    NativeLong FPDFImageObj_GetImageFilter(Pointer image, int index, Pointer buffer, NativeLong length);
}
