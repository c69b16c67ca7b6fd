package dev.riffle.engine.child.save;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.engine.child.objects.Cos;
import dev.riffle.engine.child.objects.FileObjects;
import dev.riffle.engine.child.objects.Parser;
import dev.riffle.engine.wire.Assemble;
import dev.riffle.engine.wire.Open;
import dev.riffle.engine.wire.Repair;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.model.Rotation;
import dev.riffle.system.PdfHeader;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.io.RandomAccessInputStream;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;
import org.apache.pdfbox.io.RandomAccessReadView;
import org.apache.pdfbox.pdmodel.encryption.PDEncryption;
import org.jspecify.annotations.Nullable;

/** Rewrites a file that PDFium refuses, from whatever PDFBox can make of it. */
public final class Repairer {

    private Repairer() {}

    /** Returns whether anything that the pages need is missing. */
    public static boolean repair(Repair request) throws PdfException {
        return FileObjects.explaining(() -> {
            try (FileObjects objects = new FileObjects(lenientParser(request.file()))) {
                COSDictionary tree = Cos.dictionary(objects.catalog, COSName.PAGES);
                List<COSDictionary> pages = objects.pages();
                boolean incomplete = pages.size() < tree.getInt(COSName.COUNT, 0);
                incomplete |= pages.removeIf(page -> page.containsKey(COSName.CONTENTS)
                        && Cos.dictionaries(page, COSName.CONTENTS).isEmpty()
                        && !(page.getDictionaryObject(COSName.CONTENTS) instanceof COSArray none && none.size() == 0));
                if (pages.isEmpty()) {
                    throw new PdfException(Fault.DAMAGED, "none of its pages is there");
                }
                useOneCryptFilter(objects.document.getEncryption());
                List<Assemble.Slot> slots = IntStream.range(0, pages.size())
                        .mapToObj(index -> new Assemble.Slot(0, index, Rotation.NONE))
                        .toList();
                Assembler.run(Assembly.of(
                        new Assemble(List.of(), slots, request.output(), false), List.of(new InputFile(objects, ""))));
                return incomplete;
            }
        });
    }

    private static Parser lenientParser(Open file) throws IOException {
        RandomAccessRead bytes = new RandomAccessReadBufferedFile(file.path());
        byte[] start = new RandomAccessInputStream(bytes).readNBytes(PdfHeader.REACH_BYTES);
        int header = Math.max(0, new String(start, ISO_8859_1).indexOf("%PDF-"));
        bytes.seek(0);
        // Offsets count from the header.
        return new LenientParser(
                new RandomAccessReadView(bytes, header, bytes.length() - header, true) {
                    @Override
                    public RandomAccessReadView createView(long from, long length) {
                        return new RandomAccessReadView(this, from, length);
                    }
                },
                file.password());
    }

    /** PDFium wants strings and streams encrypted alike. The key stays the same, and so do the passwords. */
    private static void useOneCryptFilter(@Nullable PDEncryption encryption) {
        if (encryption != null && encryption.getVersion() >= 4) {
            COSName streams = encryption.getStreamFilterName();
            COSName filter = COSName.IDENTITY.equals(streams) ? encryption.getStringFilterName() : streams;
            encryption.setStreamFilterName(filter);
            encryption.setStringFilterName(filter);
        }
    }
}
