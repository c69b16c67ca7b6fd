package dev.riffle.engine.child.save;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.DeflaterOutputStream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/**
 * Writes the objects that can be reached from a trailer, and no others, packed into object streams. PDFBox's own writer
 * cannot keep a file's encryption without its owner's password, nor leave out references to what is gone.
 */
final class PdfWriter {
    private static final int OBJECTS_PER_PACK = 200;

    /** Where an object is: at an offset of the file, or at an index of a pack. */
    private record Entry(int type, long place, int index) {}

    private final OutputStream out;
    private final Set<COSBase> gone;
    private final Cipher cipher;
    private final IdentityHashMap<COSBase, Integer> numbers = new IdentityHashMap<>();
    private final Deque<COSBase> unwritten = new ArrayDeque<>();
    private final List<Entry> entries = new ArrayList<>(List.of(new Entry(0, 0, 0xFFFF)));
    private final Map<Integer, byte[]> pack = new LinkedHashMap<>();
    private long offset;

    PdfWriter(OutputStream out, Set<COSBase> gone, Cipher cipher) {
        this.out = out;
        this.gone = gone;
        this.cipher = cipher;
    }

    void write(float version, COSDictionary oldTrailer) throws IOException {
        emit(("%PDF-" + version + "\n%\u00E2\u00E3\u00CF\u00D3\n").getBytes(ISO_8859_1));
        StringBuilder trailer = new StringBuilder();
        for (COSName key : List.of(COSName.ROOT, COSName.INFO)) {
            if (oldTrailer.getDictionaryObject(key) instanceof COSDictionary object) {
                trailer.append('/')
                        .append(key.getName())
                        .append(' ')
                        .append(numberOf(object))
                        .append(" 0 R");
            }
        }
        while (!unwritten.isEmpty()) {
            writeObject(unwritten.remove());
        }
        writePack();
        // A reader needs these two before it can decrypt or unpack anything.
        for (COSName key : List.of(COSName.ENCRYPT, COSName.ID)) {
            if (oldTrailer.getDictionaryObject(key) != null) {
                int number = reserve();
                String plain = new String(
                        new ObjectSyntax(gone, object -> 0, string -> string)
                                .bytesOf(oldTrailer.getDictionaryObject(key)),
                        ISO_8859_1);
                begin(number);
                emit((plain + "\nendobj\n").getBytes(ISO_8859_1));
                trailer.append('/')
                        .append(key.getName())
                        .append(' ')
                        .append(key.equals(COSName.ID) ? plain : number + " 0 R");
            }
        }
        writeTable(trailer.toString());
    }

    private void writeObject(COSBase object) throws IOException {
        int number = numberOf(object);
        if (object instanceof COSStream stream) {
            writeStream(number, stream);
            return;
        }
        // Strings in a pack are encrypted with the pack.
        pack.put(number, new ObjectSyntax(gone, this::numberOf, string -> string).bytesOf(object));
        if (pack.size() == OBJECTS_PER_PACK) {
            writePack();
        }
    }

    private void writePack() throws IOException {
        if (pack.isEmpty()) {
            return;
        }
        int number = reserve();
        StringBuilder index = new StringBuilder();
        ByteArrayOutputStream bodies = new ByteArrayOutputStream();
        int at = 0;
        for (Map.Entry<Integer, byte[]> object : pack.entrySet()) {
            entries.set(object.getKey(), new Entry(2, number, at++));
            index.append(object.getKey()).append(' ').append(bodies.size()).append(' ');
            bodies.write(object.getValue());
            bodies.write('\n');
        }
        COSStream stream = new COSStream();
        stream.setItem(COSName.TYPE, COSName.OBJ_STM);
        stream.setInt(COSName.N, pack.size());
        stream.setInt(COSName.FIRST, index.length());
        try (OutputStream packed = stream.createOutputStream(COSName.FLATE_DECODE)) {
            packed.write(index.toString().getBytes(ISO_8859_1));
            bodies.writeTo(packed);
        }
        pack.clear();
        writeStream(number, stream);
    }

    private void writeStream(int number, COSStream stream) throws IOException {
        COSStream data = cipher.stream(stream, number);
        byte[] bytes;
        try (InputStream in = data.hasData() ? data.createRawInputStream() : InputStream.nullInputStream()) {
            bytes = in.readAllBytes();
        }
        COSDictionary head = new COSDictionary(stream);
        head.setInt(COSName.LENGTH, bytes.length);
        writeStream(
                number,
                new ObjectSyntax(gone, this::numberOf, string -> cipher.string(string, number)).bytesOf(head),
                bytes);
    }

    private void writeStream(int number, byte[] head, byte[] data) throws IOException {
        begin(number);
        emit(head);
        emit("\nstream\n".getBytes(ISO_8859_1));
        emit(data);
        emit("\nendstream\nendobj\n".getBytes(ISO_8859_1));
    }

    private void writeTable(String trailer) throws IOException {
        int number = reserve();
        long start = offset;
        entries.set(number, new Entry(1, start, 0));
        ByteArrayOutputStream table = new ByteArrayOutputStream();
        try (DataOutputStream rows = new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(table)))) {
            for (Entry entry : entries) {
                rows.writeByte(entry.type());
                rows.writeByte((int) (entry.place() >> 32));
                rows.writeInt((int) entry.place());
                rows.writeShort(entry.index());
            }
        }
        String head = "<</Type/XRef/W[1 5 2]/Filter/FlateDecode/Size " + entries.size() + "/Length " + table.size()
                + trailer + ">>";
        writeStream(number, head.getBytes(ISO_8859_1), table.toByteArray());
        emit(("startxref\n" + start + "\n%%EOF\n").getBytes(ISO_8859_1));
    }

    private int numberOf(COSBase object) {
        return numbers.computeIfAbsent(object, unnumbered -> {
            unwritten.add(object);
            return reserve();
        });
    }

    private int reserve() {
        entries.add(entries.get(0));
        return entries.size() - 1;
    }

    private void begin(int number) throws IOException {
        entries.set(number, new Entry(1, offset, 0));
        emit((number + " 0 obj\n").getBytes(ISO_8859_1));
    }

    private void emit(byte[] bytes) throws IOException {
        out.write(bytes);
        offset += bytes.length;
    }
}
