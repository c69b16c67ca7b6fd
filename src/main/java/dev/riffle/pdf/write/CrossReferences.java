package dev.riffle.pdf.write;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.DeflaterOutputStream;

/** Where each object of a new file is, and the table at its end that says so. */
final class CrossReferences {
    /** At an offset of the file, or at an index of an object stream. */
    private record Entry(int type, long place, int index) {}

    private static final Entry FREE = new Entry(0, 0, 0xFFFF);

    private final List<Entry> entries = new ArrayList<>(List.of(FREE));

    /** Returns a new object number. */
    int reserve() {
        entries.add(FREE);
        return entries.size() - 1;
    }

    int size() {
        return entries.size();
    }

    void putAt(int number, long offset) {
        entries.set(number, new Entry(1, offset, 0));
    }

    void putInObjectStream(int number, int objectStream, int index) {
        entries.set(number, new Entry(2, objectStream, index));
    }

    /** The form that every reader knows, which cannot point into an object stream. */
    String asText() {
        StringBuilder table = new StringBuilder("xref\n0 " + entries.size() + "\n0000000000 65535 f \n");
        for (Entry entry : entries.subList(1, entries.size())) {
            String offset = Long.toString(entry.place());
            table.append("0".repeat(Math.max(0, 10 - offset.length())))
                    .append(offset)
                    .append(" 00000 n \n");
        }
        return table.toString();
    }

    /** Deflated rows, with fields of 1, 5 and 2 bytes. */
    byte[] asStream() throws IOException {
        ByteArrayOutputStream table = new ByteArrayOutputStream();
        try (DataOutputStream rows = new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(table)))) {
            for (Entry entry : entries) {
                rows.writeByte(entry.type());
                rows.writeByte((int) (entry.place() >> 32));
                rows.writeInt((int) entry.place());
                rows.writeShort(entry.index());
            }
        }
        return table.toByteArray();
    }
}
