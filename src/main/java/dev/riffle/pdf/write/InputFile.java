package dev.riffle.pdf.write;

import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.pdf.objects.Parser;
import dev.riffle.pdf.objects.Trees;
import dev.riffle.protocol.Assemble;
import java.io.IOException;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;

/** A file that pages are taken from. */
final class InputFile implements AutoCloseable {
    final FileObjects objects;
    final Parser parser;
    final PDDocument document;
    final COSDictionary catalog;
    final List<COSDictionary> pages;
    final Set<COSDictionary> treeNodes;
    final NavigableMap<Integer, COSBase> labels;

    InputFile(FileObjects objects, String labelPrefix) {
        this.objects = objects;
        parser = objects.parser;
        document = objects.document;
        catalog = objects.catalog;
        pages = objects.loosePages();
        treeNodes = objects.treeNodes;
        labels = Trees.numberTree(Cos.dictionary(catalog, COSName.PAGE_LABELS));
        if (!labelPrefix.isEmpty()) {
            COSDictionary style = new COSDictionary();
            style.setItem(COSName.S, COSName.D);
            style.setString(COSName.P, labelPrefix);
            labels.clear();
            labels.put(0, style);
        }
    }

    static InputFile open(Assemble.Input input) throws IOException, PdfException {
        FileObjects objects = new FileObjects(input.file());
        requirePages(objects, input);
        return new InputFile(objects, input.labelPrefix());
    }

    static void requirePages(FileObjects objects, Assemble.Input input) throws PdfException {
        if (objects.pages().size() != input.pageCount()) {
            throw new PdfException(Fault.DAMAGED, "its list of pages is damaged, so a wrong page might be saved");
        }
    }

    /** The root of its tags, which is empty if it has none. */
    COSDictionary tags() {
        return Cos.dictionary(catalog, COSName.STRUCT_TREE_ROOT);
    }

    @Override
    public void close() throws IOException {
        document.close();
    }
}
