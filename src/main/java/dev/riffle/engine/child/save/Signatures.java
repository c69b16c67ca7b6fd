package dev.riffle.engine.child.save;

import dev.riffle.engine.child.objects.Cos;
import dev.riffle.engine.child.objects.Parser;
import dev.riffle.engine.wire.Open;
import dev.riffle.model.PdfException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;

/** Finds signatures. PDFium counts empty signature fields too, and overlooks those that are nested. */
public final class Signatures {
    private Signatures() {}

    public static boolean areIn(Open file) throws PdfException {
        return Assembler.explaining(() -> {
            try (PDDocument document = new Parser(file).parse()) {
                COSDictionary catalog = document.getDocumentCatalog().getCOSObject();
                return catalog.containsKey(COSName.PERMS) || hasSignedField(catalog);
            }
        });
    }

    /** Looks at the fields themselves, since PDFBox's view of a form repairs it. */
    private static boolean hasSignedField(COSDictionary catalog) {

        Deque<COSDictionary> fields =
                new ArrayDeque<>(Cos.dictionaries(Cos.dictionary(catalog, COSName.ACRO_FORM), COSName.FIELDS));
        for (Set<COSDictionary> seen = Cos.identitySet(); !fields.isEmpty(); ) {
            COSDictionary field = fields.pop();
            if (Cos.dictionary(field, COSName.V).containsKey(COSName.BYTERANGE)) {
                return true;
            }
            if (seen.add(field)) {
                fields.addAll(Cos.dictionaries(field, COSName.KIDS));
            }
        }
        return false;
    }
}
