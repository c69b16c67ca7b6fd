package dev.riffle.pdf.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.formats.CrossReferences;
import dev.riffle.model.edit.Protection;
import dev.riffle.pdf.objects.Encryption;
import dev.riffle.pdf.objects.LateStream;
import dev.riffle.pdf.objects.ObjectSyntax;
import dev.riffle.pdf.objects.Parser;
import dev.riffle.protocol.Assemble;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSStream;

/**
 * Writes the objects that can be reached from a trailer, and no others. PDFBox's own writer cannot keep a file's
 * encryption without its owner's password, nor leave out references to what is gone.
 */
final class PdfWriter {
    private static final int OBJECTS_PER_STREAM = 200;

    /** The first version of PDF that has object streams. */
    static final float OBJECT_STREAMS_VERSION = 1.5f;

    private final OutputStream out;
    private final InputFile base;
    private final Set<COSBase> gone;
    private final UnaryOperator<COSBase> sharing;
    private final List<Assembly.StreamChange> streamChanges;
    private final Encryption encryption;
    private final boolean keepsCryptFilters;
    private final float version;
    private final boolean usesObjectStreams;
    private final CrossReferences table = new CrossReferences();
    private final IdentityHashMap<COSBase, Integer> numbers = new IdentityHashMap<>();
    private final Deque<COSBase> unwritten = new ArrayDeque<>();
    private final Map<Integer, byte[]> objectStream = new LinkedHashMap<>();
    private long offset;

    /** The next number for an object. */
    private int size = 1;

    PdfWriter(Assembly assembly) {
        this.out = assembly.out();
        this.base = assembly.base();
        this.gone = assembly.gone();
        this.sharing = assembly.guests().isEmpty() && assembly.request().purpose() != Assemble.Purpose.SMALLER
                ? object -> object
                : new Duplicates()::firstLike;
        this.streamChanges = assembly.streamChanges();
        this.encryption = Encryption.of(base.document);
        this.keepsCryptFilters = encryption.hasCryptFilters()
                && assembly.request().properties().protection().change() == Protection.Change.NONE;
        this.version = assembly.files().stream()
                .map(file -> file.document.getVersion())
                .reduce(1f, Math::max);
        this.usesObjectStreams = version >= OBJECT_STREAMS_VERSION && !Conformance.forbidsObjectStreams(base.catalog);
    }

    void write() throws IOException {
        emit("%PDF-" + version + "\n%\u00E2\u00E3\u00CF\u00D3\n");
        COSDictionary old = base.document.getDocument().getTrailer();
        String trailer = "/Root " + numberOf(base.catalog) + " 0 R";
        if (old.getDictionaryObject(COSName.INFO) instanceof COSDictionary info) {
            trailer += "/Info " + numberOf(info) + " 0 R";
        }
        while (!unwritten.isEmpty()) {
            writeObject(unwritten.remove());
        }
        writeObjectStream();
        // A reader needs /Encrypt and /ID before it can decrypt or decode anything, so both are written in the clear.
        if (old.getDictionaryObject(COSName.ENCRYPT) instanceof COSDictionary dictionary) {
            int number = size++;
            writePlainly(number, inPlace(dictionary));
            trailer += "/Encrypt " + number + " 0 R";
        }
        trailer += "/ID" + new String(inPlace(Encryption.nextIdentifiers(old)), ISO_8859_1);
        emit(usesObjectStreams ? table.asStream(offset, size, trailer) : table.asTable(offset, size, trailer));
    }

    private void writeObject(COSBase object) throws IOException {
        int number = numberOf(object);
        if (object instanceof LateStream late) {
            int waiting = unwritten.size();
            writeStream(number, late.make());
            // Its images are written and forgotten before the next one is made.
            while (unwritten.size() > waiting) {
                COSBase part = unwritten.removeLast();
                writeObject(part);
                numbers.remove(part);
            }
        } else if (object instanceof COSStream stream) {
            COSStream changed = stream;
            for (Assembly.StreamChange change : streamChanges) {
                changed = change.applyTo(changed);
            }
            writeStream(number, changed);
        } else if (!usesObjectStreams || object.equals(base.catalog)) {
            // Acrobat cannot open an encrypted file whose catalog is in an object stream.
            writePlainly(number, encrypted(number, object));
        } else {
            // Strings in an object stream are encrypted with it.
            objectStream.put(number, new ObjectSyntax(gone, this::keyOf, string -> string).bytesOf(object));
            if (objectStream.size() == OBJECTS_PER_STREAM) {
                writeObjectStream();
            }
        }
    }

    private void writeObjectStream() throws IOException {
        if (objectStream.isEmpty()) {
            return;
        }
        int number = size++;
        StringBuilder index = new StringBuilder();
        ByteArrayOutputStream bodies = new ByteArrayOutputStream();
        int at = 0;
        for (Map.Entry<Integer, byte[]> object : objectStream.entrySet()) {
            table.putInObjectStream(object.getKey(), number, at++);
            index.append(object.getKey()).append(' ').append(bodies.size()).append(' ');
            bodies.write(object.getValue());
            bodies.write('\n');
        }
        COSStream stream = new COSStream();
        stream.setItem(COSName.TYPE, COSName.OBJ_STM);
        stream.setInt(COSName.N, objectStream.size());
        stream.setInt(COSName.FIRST, index.length());
        try (OutputStream data = stream.createOutputStream(COSName.FLATE_DECODE)) {
            data.write(index.toString().getBytes(ISO_8859_1));
            bodies.writeTo(data);
        }
        objectStream.clear();
        writeStream(number, stream);
    }

    /** Only the base file's streams keep a crypt filter of their own, since another file's names mean nothing here. */
    private void writeStream(int number, COSStream stream) throws IOException {
        COSDictionary head = new COSDictionary(stream);
        Optional<COSName> named = base.parser.namedFilterOf(stream).filter(name -> keepsCryptFilters);
        named.ifPresent(name -> Parser.nameFilter(head, name));
        byte[] bytes = encryption.bytesToWrite(
                stream, named.orElse(encryption.usualFilterOf(stream)), new COSObjectKey(number, 0));
        head.setInt(COSName.LENGTH, bytes.length);
        writeStream(number, encrypted(number, head), bytes);
    }

    private void writeStream(int number, byte[] head, byte[] data) throws IOException {
        begin(number);
        emit(head);
        emit("\nstream\n");
        emit(data);
        emit("\nendstream\nendobj\n");
    }

    private void writePlainly(int number, byte[] body) throws IOException {
        begin(number);
        emit(body);
        emit("\nendobj\n");
    }

    private byte[] encrypted(int number, COSBase object) throws IOException {
        return new ObjectSyntax(gone, this::keyOf, string -> encryption.encrypted(string, new COSObjectKey(number, 0)))
                .bytesOf(object);
    }

    /** In the clear, and with no reference to another object. */
    private byte[] inPlace(COSBase object) throws IOException {
        return new ObjectSyntax(gone, inner -> null, string -> string).bytesOf(object);
    }

    private COSObjectKey keyOf(COSBase object) {
        return new COSObjectKey(numberOf(sharing.apply(object)), 0);
    }

    private int numberOf(COSBase object) {
        return numbers.computeIfAbsent(object, unnumbered -> {
            unwritten.add(object);
            return size++;
        });
    }

    private void begin(int number) throws IOException {
        table.putAt(number, 0, offset);
        emit(number + " 0 obj\n");
    }

    private void emit(String text) throws IOException {
        emit(text.getBytes(ISO_8859_1));
    }

    private void emit(byte[] bytes) throws IOException {
        out.write(bytes);
        offset += bytes.length;
    }
}
