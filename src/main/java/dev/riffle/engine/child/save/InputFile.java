package dev.riffle.engine.child.save;

import dev.riffle.engine.child.objects.Cos;
import dev.riffle.engine.child.objects.Parser;
import dev.riffle.engine.wire.Assemble;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;

/** A file that pages are taken from. Its pages are cut loose from their tree, each with what it inherited. */
final class InputFile implements AutoCloseable {
    private static final List<COSName> INHERITED =
            List.of(COSName.RESOURCES, COSName.MEDIA_BOX, COSName.CROP_BOX, COSName.ROTATE);

    final Parser parser;
    final PDDocument document;
    final COSDictionary catalog;
    final List<COSDictionary> pages = new ArrayList<>();

    /** The inner nodes of the page tree, which lead to every page. */
    final Set<COSDictionary> treeNodes = Cos.identitySet();

    final NavigableMap<Integer, COSBase> labels;

    private final Set<COSDictionary> seenPages = Cos.identitySet();

    InputFile(Assemble.Input input) throws IOException, PdfException {
        parser = new Parser(input.file());
        document = parser.parse();
        catalog = document.getDocumentCatalog().getCOSObject();
        labels = Cos.numbers(Cos.dictionary(catalog, COSName.PAGE_LABELS));
        if (!input.labelPrefix().isEmpty()) {
            COSDictionary style = new COSDictionary();
            style.setItem(COSName.S, COSName.D);
            style.setString(COSName.P, input.labelPrefix());
            labels.clear();
            labels.put(0, style);
        }
        collect(Cos.dictionary(catalog, COSName.PAGES), new COSDictionary());
        if (pages.size() != input.pageCount()) {
            document.close();
            throw new PdfException(Fault.DAMAGED, "its list of pages is damaged, so a wrong page might be saved");
        }
    }

    @Override
    public void close() throws IOException {
        document.close();
    }

    private void collect(COSDictionary node, COSDictionary above) {
        if (!node.containsKey(COSName.KIDS)) {
            // A page that is listed twice can be turned or deleted once.
            COSDictionary page = seenPages.add(node) ? node : new COSDictionary(node);
            inherit(page, above);
            pages.add(page);
        } else if (treeNodes.add(node)) {
            inherit(node, above);
            Cos.dictionaries(node, COSName.KIDS).forEach(kid -> collect(kid, node));
        }
    }

    private static void inherit(COSDictionary node, COSDictionary above) {
        INHERITED.stream()
                .filter(key -> node.getDictionaryObject(key) == null)
                .forEach(key -> node.setItem(key, above.getItem(key)));
    }
}
