package dev.riffle.pdf.redact;

import dev.riffle.model.PdfException;
import dev.riffle.pdfium.PageContent;

/** The file that is being redacted, as PDFium has it. */
public interface PageContents {
    /** The caller closes it before it asks for the next. */
    PageContent of(int index) throws PdfException;
}
