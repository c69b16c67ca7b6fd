package dev.riffle.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.DeflaterInputStream;

/** Where the objects of a file or of an incremental update are, and the table at its end that says so. */
public final class CrossReferences {
    /** At an offset of the file, with a generation, or in an object stream, at an index. */
    private record Entry(long number, int type, long place, int detail) {}

    private final List<Entry> entries = new ArrayList<>(List.of(new Entry(0, 0, 0, 0xFFFF)));

    public void putAt(long number, int generation, long offset) {
        entries.add(new Entry(number, 1, offset, generation));
    }

    public void putInObjectStream(long number, long objectStream, int index) {
        entries.add(new Entry(number, 2, objectStream, index));
    }

    /**
     * The rest of the file, in the form that every reader knows. It cannot point into an object stream.
     *
     * @param offset where it will begin
     * @param size one more than the highest number of any object
     * @param trailer its other entries
     */
    public byte[] asTable(long offset, long size, String trailer) {
        StringBuilder table = new StringBuilder("xref\n");
        for (List<Entry> section : sections()) {
            table.append(headOf(section)).append('\n');
            for (Entry entry : section) {
                table.append(digits(entry.place(), 10)).append(' ').append(digits(entry.detail(), 5));
                table.append(entry.type() == 0 ? " f \n" : " n \n");
            }
        }
        return (table + "trailer\n<</Size " + size + trailer + ">>\n" + end(offset)).getBytes(ISO_8859_1);
    }

    /** The same as a cross-reference stream, which takes the next number. */
    public byte[] asStream(long offset, long size, String trailer) {
        putAt(size, 0, offset);
        List<List<Entry>> sections = sections();
        ByteBuffer rows = ByteBuffer.allocate(Long.BYTES * entries.size());
        sections.stream()
                .flatMap(List::stream)
                .forEach(entry -> rows.putLong((long) entry.type() << 56 | entry.place() << 16 | entry.detail()));
        String data = new String(deflated(rows.array()), ISO_8859_1);
        String index = sections.stream().map(CrossReferences::headOf).collect(Collectors.joining(" "));
        return (size + " 0 obj\n<</Type/XRef/W[1 5 2]/Filter/FlateDecode/Index[" + index + "]/Size " + (size + 1)
                        + "/Length " + data.length() + trailer + ">>\nstream\n" + data + "\nendstream\nendobj\n"
                        + end(offset))
                .getBytes(ISO_8859_1);
    }

    /** Runs of consecutive numbers.  */
    private List<List<Entry>> sections() {
        entries.sort(Comparator.comparingLong(Entry::number));
        List<List<Entry>> sections = new ArrayList<>();
        for (int start = 0, end = 1; end <= entries.size(); end++) {
            if (end == entries.size()
                    || entries.get(end).number() != entries.get(end - 1).number() + 1) {
                sections.add(entries.subList(start, end));
                start = end;
            }
        }
        return sections;
    }

    private static String headOf(List<Entry> section) {
        return section.get(0).number() + " " + section.size();
    }

    private static String end(long offset) {
        return "startxref\n" + offset + "\n%%EOF\n";
    }

    private static String digits(long number, int count) {
        String plain = Long.toString(number);
        return "0".repeat(Math.max(0, count - plain.length())) + plain;
    }

    private static byte[] deflated(byte[] rows) {
        try (InputStream in = new DeflaterInputStream(new ByteArrayInputStream(rows))) {
            return in.readAllBytes();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
