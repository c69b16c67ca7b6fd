package dev.riffle.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDMetadata;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.interactive.form.PDAcroForm;
import org.apache.pdfbox.pdmodel.interactive.form.PDTextField;

public final class EntangledPdf {
    private EntangledPdf() {}

    /** Three pages, the second of which a bookmark, a link, a field, a tag and everybody's resources lead to. */
    public static TestPdf create() throws IOException {
        TestPdf pdf = new TestPdf()
                .text("first text")
                .page(PDRectangle.A4, "BT /F 9 Tf (SECRET text) Tj ET /Drawing Do")
                .text("last text");
        pdf.link(0, pdf.goTo(1, 9)).link(0, pdf.goTo(2, 9)).attachment("a.txt", "attached words");
        pdf.bookmark(null, "SECRET heading", 1);
        pdf.bookmark(null, "kept heading", 2);
        return pdf.with(document -> {
            document.getDocumentInformation().setTitle("A title");
            String xmp =
                    "<dc:title>A title</dc:title><xmp:Thumbnails><xmpGImg:image>SECRET preview</xmpGImg:image></xmp:Thumbnails>";
            document.getDocumentCatalog()
                    .setMetadata(new PDMetadata(document, new ByteArrayInputStream(xmp.getBytes(UTF_8))));
            document.getPage(2).getCOSObject().setString(COSName.PIECE_INFO, "SECRET editable original");
            PDFormXObject drawing = new PDFormXObject(document);
            drawing.setBBox(PDRectangle.A4);
            try (OutputStream out = drawing.getStream().createOutputStream()) {
                out.write("% SECRET drawing".getBytes(ISO_8859_1));
            }
            PDResources shared = document.getPage(0).getResources();
            shared.put(COSName.getPDFName("Drawing"), drawing);
            document.getPages().forEach(page -> page.setResources(shared));

            PDAcroForm form = new PDAcroForm(document);
            document.getDocumentCatalog().setAcroForm(form);
            for (int page = 0; page < 2; page++) {
                PDTextField field = new PDTextField(form);
                field.setPartialName("f" + page);
                field.getCOSObject().setString(COSName.V, page == 0 ? "kept value" : "SECRET value");
                document.getPage(page).getAnnotations().add(field.getWidgets().get(0));
                form.getFields().add(field);
            }

            COSDictionary figure = new COSDictionary();
            figure.setItem(COSName.PG, document.getPage(1));
            figure.setInt(COSName.K, 0);
            figure.setString(COSName.ALT, "SECRET figure");
            COSDictionary tags = new COSDictionary();
            tags.setItem(COSName.K, figure);
            document.getDocumentCatalog().getCOSObject().setItem(COSName.STRUCT_TREE_ROOT, tags);
        });
    }
}
