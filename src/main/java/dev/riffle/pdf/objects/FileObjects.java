package dev.riffle.pdf.objects;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.protocol.Open;
import dev.riffle.system.FileErrors;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;

/** A file as PDFBox reads it. */
public final class FileObjects implements AutoCloseable {
    public interface Work<T> {
        T run() throws IOException, PdfException;
    }

    private static final List<COSName> INHERITED =
            List.of(COSName.RESOURCES, COSName.MEDIA_BOX, COSName.CROP_BOX, COSName.ROTATE);

    public final Parser parser;
    public final PDDocument document;
    public final COSDictionary catalog;

    /** The inner nodes of the page tree, which lead to every page. Filled along with the pages. */
    public final Set<COSDictionary> treeNodes = Cos.identitySet();

    private final List<COSDictionary> pages = new ArrayList<>();
    private final List<COSDictionary> inheritances = new ArrayList<>();
    private final Set<COSDictionary> seenPages = Cos.identitySet();

    public FileObjects(Open file) throws IOException {
        this(new Parser(file));
    }

    public FileObjects(Parser parser) throws IOException {
        this.parser = parser;
        try {
            document = parser.open();
        } catch (InvalidPasswordException | FileSystemException understood) {
            throw understood;
        } catch (IOException inPdfboxsWords) {
            throw new IOException("its structure is damaged (" + inPdfboxsWords.getMessage() + ")", inPdfboxsWords);
        }
        catalog = document.getDocumentCatalog().getCOSObject();
    }

    /** Runs the work, and turns whatever PDFBox throws into a failure with a message for the user. */
    @CanIgnoreReturnValue
    public static <T> T explaining(Work<T> work) throws PdfException {
        try {
            return work.run();
        } catch (InvalidPasswordException locked) {
            throw new PdfException(
                    Fault.UNREADABLE,
                    "a part of it is encrypted with a password that was not needed to open it",
                    locked);
        } catch (IOException failure) {
            throw new PdfException(Fault.UNREADABLE, FileErrors.describe(failure), failure);
        } catch (CancellationException stopped) {
            throw stopped;
        } catch (RuntimeException | StackOverflowError confused) {
            throw new PdfException(Fault.DAMAGED, "it is too damaged", confused);
        }
    }

    /** The Info dictionary, which is empty if the file has none. */
    public COSDictionary info() {
        return Cos.dictionary(document.getDocument().getTrailer(), COSName.INFO);
    }

    public List<COSDictionary> pages() {
        if (treeNodes.isEmpty() && pages.isEmpty()) {
            collect(Cos.dictionary(catalog, COSName.PAGES), new COSDictionary());
        }
        return pages;
    }

    /** Gives each page what it inherits, so that it can do without its tree. */
    public List<COSDictionary> loosePages() {
        for (int index = 0; index < pages().size(); index++) {
            inherit(pages.get(index), inheritances.get(index));
        }
        return pages;
    }

    /** Points for each of a page's own units. */
    public static double unitOf(COSDictionary page) {
        double unit = page.getFloat(COSName.USER_UNIT, 1);
        return unit > 0 && Double.isFinite(unit) ? unit : 1;
    }

    /** By the indexes that PDFium uses. It reads no other page. */
    public COSDictionary annotation(int page, int index) {
        return requireNonNull(document.getPage(page).getCOSObject().getCOSArray(COSName.ANNOTS))
                                .getObject(index)
                        instanceof COSDictionary found
                ? found
                : new COSDictionary();
    }

    @Override
    public void close() throws IOException {
        document.close();
    }

    private void collect(COSDictionary node, COSDictionary above) {
        if (!node.containsKey(COSName.KIDS)) {
            // A page that is listed twice is copied, so that each can be turned or deleted without the other.
            COSDictionary page = seenPages.add(node) ? node : new COSDictionary(node);
            pages.add(page);
            inheritances.add(above);
        } else if (treeNodes.add(node)) {
            COSDictionary passedOn = new COSDictionary();
            List.of(node, above).forEach(from -> inherit(passedOn, from));
            Cos.dictionaries(node, COSName.KIDS).forEach(kid -> collect(kid, passedOn));
        }
    }

    public static void inherit(COSDictionary node, COSDictionary above) {
        INHERITED.stream()
                .filter(key -> node.getDictionaryObject(key) == null)
                .forEach(key -> node.setItem(key, above.getItem(key)));
    }
}
