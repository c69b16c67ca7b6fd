package dev.riffle.pdf.write;

import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.pdf.objects.Parser;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.io.RandomAccessRead;

/** Also reads a file whose catalog or list of pages was in the part that is lost, as many programs write them last. */
final class LenientParser extends Parser {
    LenientParser(RandomAccessRead bytes, String password) throws IOException {
        super(bytes, password);
    }

    @Override
    protected void initialParse() throws IOException {
        COSDictionary trailer = retrieveTrailer();
        List<COSDictionary> objects = document.getXrefTable().keySet().stream()
                .sorted()
                .map(key -> document.getObjectFromPool(key).getObject())
                .filter(COSDictionary.class::isInstance)
                .map(COSDictionary.class::cast)
                .toList();
        if (!trailer.containsKey(COSName.ENCRYPT)
                && objects.stream()
                        .anyMatch(object -> object.containsKey(COSName.O)
                                && object.containsKey(COSName.U)
                                && object.containsKey(COSName.FILTER))) {
            throw new IOException("it is encrypted, and its end is needed to decrypt it");
        }
        COSDictionary catalog = Cos.ensure(trailer, COSName.ROOT);
        catalog.setItem(COSName.TYPE, COSName.CATALOG);
        COSDictionary tree = Cos.dictionary(catalog, COSName.PAGES);
        List<COSDictionary> pages = objects.stream()
                .filter(object -> COSName.PAGE.equals(object.getCOSName(COSName.TYPE)))
                .toList();
        if (Cos.dictionaries(tree, COSName.KIDS).isEmpty()) {
            // Their numbers are all that is left of their order.
            pages.forEach(page -> FileObjects.inherit(page, Cos.dictionary(page, COSName.PARENT)));
            tree.setItem(COSName.KIDS, Cos.array(pages));
            tree.setInt(COSName.COUNT, Integer.MAX_VALUE);
            catalog.setItem(COSName.PAGES, tree);
        }
        document.setDecrypted();
        initialParseDone = true;
    }
}
