package dev.riffle.engine.child.save;

import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Takes out of an extract what belongs to the document as a whole. */
final class Extract {
    private Extract() {}

    static void strip(Assembly assembly) {
        if (!assembly.request().extract()) {
            return;
        }
        COSDictionary catalog = assembly.catalog();
        List.of(COSName.EMBEDDED_FILES, COSName.JAVA_SCRIPT)
                .forEach(Cos.dictionary(catalog, COSName.NAMES)::removeItem);
        List.of("AF", "Collection", "PieceInfo").forEach(key -> catalog.removeItem(COSName.getPDFName(key)));
    }
}
