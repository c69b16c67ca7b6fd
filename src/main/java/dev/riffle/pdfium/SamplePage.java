package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.jna.Memory;
import dev.riffle.model.Look;
import dev.riffle.model.PageId;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.geometry.Rotation;

/** A line of text that an idle engine draws once, so that its first real page does not wait for fonts and classes to load. */
public final class SamplePage {
    private static final String FILE = """
            %PDF-1.4
            1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
            2 0 obj <</Type/Pages/Count 1/Kids[3 0 R]>> endobj
            3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 200 100]/Contents 4 0 R
              /Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
            4 0 obj <</Length LENGTH>> stream
            CONTENT
            endstream endobj
            trailer <</Root 1 0 R>>
            """;

    public static final Raster RASTER = new Raster(new PageId(0, 0), 512, 256, Rotation.NONE, Look.NORMAL);

    private SamplePage() {}

    public static void draw(Bitmap bitmap) throws PdfException {
        draw("BT /F 40 Tf 20 40 Td (Riffle) Tj ET", bitmap, RASTER);
    }

    /** The page is 200 by 100 points, and each character of its content is a byte. */
    static void draw(String content, Bitmap bitmap, Raster raster) throws PdfException {
        byte[] bytes = FILE.replace("LENGTH", Integer.toString(content.length()))
                .replace("CONTENT", content)
                .getBytes(ISO_8859_1);
        try (Memory file = new Memory(bytes.length)) {
            file.write(0, bytes, 0, bytes.length);
            try (PdfDocument document =
                    new PdfDocument(PDFIUM.FPDF_LoadMemDocument(file, bytes.length, null), new NothingBeyond(), null)) {
                document.page(0, 1).render(bitmap, raster, () -> false);
            }
        }
    }
}
