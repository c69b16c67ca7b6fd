package dev.riffle.engine.child.objects;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Finds signatures. PDFium counts empty signature fields too, and overlooks those that are nested. */
public final class Signatures {
    private Signatures() {}

    public static boolean areIn(FileObjects file) {
        return file.catalog.containsKey(COSName.PERMS) || hasSignedField(file.catalog);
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
