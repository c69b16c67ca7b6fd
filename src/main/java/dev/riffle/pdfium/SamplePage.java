package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;
import static java.nio.charset.StandardCharsets.US_ASCII;

import com.sun.jna.Memory;
import dev.riffle.model.Look;
import dev.riffle.model.PageId;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.Rotation;

/** A line of text that an idle engine draws once, so that its first real page does not wait for fonts and classes to load. */
public final class SamplePage {
    private static final String FILE = """
            %PDF-1.4
            1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
            2 0 obj <</Type/Pages/Count 1/Kids[3 0 R]>> endobj
            3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 200 100]/Contents 4 0 R
              /Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
            4 0 obj <</Length 36>> stream
            BT /F 40 Tf 20 40 Td (Riffle) Tj ET
            endstream endobj
            trailer <</Root 1 0 R>>
            """;

    public static final Raster RASTER = new Raster(new PageId(0, 0), 512, 256, Rotation.NONE, Look.NORMAL);

    private SamplePage() {}

    /** The sample has nothing that {@code beyond} would be asked about. */
    public static void draw(Bitmap bitmap, BeyondPdfium beyond) throws PdfException {
        byte[] bytes = FILE.getBytes(US_ASCII);
        try (Memory file = new Memory(bytes.length)) {
            file.write(0, bytes, 0, bytes.length);
            try (PdfDocument document =
                    new PdfDocument(PDFIUM.FPDF_LoadMemDocument(file, bytes.length, null), beyond, null)) {
                document.page(0, 1).render(bitmap, RASTER, () -> false);
            }
        }
    }
}
