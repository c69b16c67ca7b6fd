package dev.riffle.engine.child.objects;

import dev.riffle.engine.wire.Open;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;

/** Reads embedded files. PDFium lists them, but overlooks the content of many, such as those that pdfTeX writes. */
public final class Attachments {
    private Attachments() {}

    /** The index is in the order of the file's own list, as PDFium's is. */
    public static byte[] read(Open file, int index) throws PdfException {
        try (PDDocument document = new Parser(file).parse()) {
            COSDictionary names = Cos.dictionary(document.getDocumentCatalog().getCOSObject(), COSName.NAMES);
            List<COSBase> files = Cos.namedValues(Cos.dictionary(names, COSName.EMBEDDED_FILES));
            COSDictionary streams = index < files.size() && files.get(index) instanceof COSDictionary spec
                    ? Cos.dictionary(spec, COSName.EF)
                    : new COSDictionary();
            COSStream content = Stream.concat(Stream.of(COSName.UF, COSName.F), streams.keySet().stream())
                    .map(streams::getCOSStream)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseThrow(() -> new PdfException(Fault.DAMAGED, "its content is not in the file"));
            try (InputStream in = content.createInputStream()) {
                byte[] bytes = in.readNBytes(DocumentInfo.LARGEST_ATTACHMENT_BYTES);
                if (in.read() >= 0) {
                    throw new PdfException(Fault.OUT_OF_MEMORY, "it is larger than " + (bytes.length >> 20) + " MiB");
                }
                return bytes;
            }
        } catch (IOException damaged) {
            throw new PdfException(Fault.DAMAGED, "it is damaged", damaged);
        }
    }
}
