package dev.riffle.pdf.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.pdf.objects.Parser;
import dev.riffle.protocol.Assemble;
import dev.riffle.protocol.Open;
import dev.riffle.protocol.Repair;
import dev.riffle.system.PdfHeader;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.io.RandomAccessInputStream;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;
import org.apache.pdfbox.io.RandomAccessReadView;
import org.apache.pdfbox.pdmodel.encryption.PDEncryption;
import org.apache.pdfbox.pdmodel.encryption.StandardSecurityHandler;
import org.jspecify.annotations.Nullable;

/** Rewrites a file that PDFium refuses, from whatever PDFBox can make of it. */
public final class Repairer {

    private Repairer() {}

    public static Repair.Result repair(Repair request, OutputStream out) throws PdfException {
        return FileObjects.explaining(() -> {
            try (FileObjects objects = new FileObjects(lenientParser(request.file()))) {
                COSDictionary tree = Cos.dictionary(objects.catalog, COSName.PAGES);
                List<COSDictionary> pages = objects.loosePages();
                List<Assemble.Slot> slots = IntStream.range(0, pages.size())
                        .filter(index -> !hasLostItsContent(pages.get(index)))
                        .mapToObj(index -> new Assemble.Slot(0, index, Rotation.NONE))
                        .toList();
                if (slots.isEmpty()) {
                    throw new PdfException(Fault.DAMAGED, "none of its pages is there");
                }
                if (2 * pages.stream().filter(Repairer::isGarbled).count() > slots.size()) {
                    throw new PdfException(
                            Fault.DAMAGED, "its pages cannot be decoded, as when the key to them is lost");
                }
                boolean incomplete = pages.size() < tree.getInt(COSName.COUNT, 0) || lackAnything(pages);
                useOneCryptFilter(objects.document.getEncryption());
                boolean decrypts =
                        request.file().password().isEmpty() && hasOnlyAUsersPassword(objects.document.getEncryption());
                if (decrypts) {
                    objects.document.getDocument().getTrailer().removeItem(COSName.ENCRYPT);
                }
                Assembler.run(Assembly.of(
                        Assemble.of(List.of(), slots, Assemble.Purpose.DOCUMENT),
                        List.of(new InputFile(objects, "")),
                        Cos.identitySet(),
                        out));
                return incomplete
                        ? Repair.Result.INCOMPLETE
                        : decrypts ? Repair.Result.DECRYPTED : Repair.Result.REPAIRED;
            }
        });
    }

    private static boolean hasLostItsContent(COSDictionary page) {
        return page.containsKey(COSName.CONTENTS)
                && Cos.dictionaries(page, COSName.CONTENTS).isEmpty()
                && !(page.getDictionaryObject(COSName.CONTENTS) instanceof COSArray none && none.size() == 0);
    }

    /** Deflated data starts with its method, and with two bytes that make a multiple of 31. */
    private static boolean isGarbled(COSDictionary page) {
        if (!(Cos.items(page, COSName.CONTENTS).stream().findFirst().orElse(null) instanceof COSStream content)
                || !Cos.items(content, COSName.FILTER).equals(List.of(COSName.FLATE_DECODE))) {
            return false;
        }
        try (DataInputStream in = new DataInputStream(content.createRawInputStream())) {
            int start = in.readUnsignedShort();
            return start % 31 != 0 || (start >> 8 & 15) != Deflater.DEFLATED;
        } catch (IOException empty) {
            return false;
        }
    }

    /** Whether their content or their resources refer to an object that is not there. */
    private static boolean lackAnything(List<COSDictionary> pages) {
        Set<COSBase> seen = Cos.identitySet();
        Deque<COSBase> ahead = pages.stream()
                .flatMap(page -> Stream.of(COSName.CONTENTS, COSName.RESOURCES).map(page::getItem))
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(ArrayDeque::new));
        while (!ahead.isEmpty()) {
            COSBase next = Cos.resolve(ahead.pop());
            if (next == null) {
                return true;
            }
            if (next instanceof COSDictionary holder && seen.add(holder)) {
                holder.getValues().forEach(ahead::push);
            } else if (next instanceof COSArray items && seen.add(items)) {
                items.toList().stream().filter(Objects::nonNull).forEach(ahead::push);
            }
        }
        return false;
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

    /** Only AES-256 allows that. The older kinds take the user's password for an owner's that is empty. */
    private static boolean hasOnlyAUsersPassword(@Nullable PDEncryption encryption) throws IOException {
        return encryption != null
                && encryption.getRevision() >= 5
                && !new StandardSecurityHandler()
                        .isUserPassword(
                                new byte[0],
                                encryption.getUserKey(),
                                encryption.getOwnerKey(),
                                encryption.getPermissions(),
                                new byte[0],
                                encryption.getRevision(),
                                32,
                                encryption.isEncryptMetaData());
    }
}
