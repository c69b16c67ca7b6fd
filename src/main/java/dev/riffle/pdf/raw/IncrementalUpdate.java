package dev.riffle.pdf.raw;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Objects to append to a file, which any reader then uses in place of the file's own. Each character of their text is
 * one byte.
 */
public final class IncrementalUpdate {
    private record Row(long offset, int generation) {}

    private static final int TAIL_BYTES = 1024;
    private static final Pattern LAST_TABLE = Pattern.compile("(?s).*startxref\\s+(\\d{1,18})");
    private static final Pattern TABLE = Pattern.compile("\\s*(xref|\\d+\\s+\\d+\\s+obj)");

    private final StringBuilder objects = new StringBuilder("\n");
    private final SortedMap<Long, Row> rows = new TreeMap<>();
    private final long start;
    private final long lastTable;
    private final boolean sound;

    public IncrementalUpdate(String path) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(path, "r")) {
            // Offsets count from the header, which may have something before it.
            start = file.length() - Math.max(0, textAt(file, 0).indexOf("%PDF"));
            Matcher last = LAST_TABLE.matcher(textAt(file, Math.max(0, file.length() - TAIL_BYTES)));
            lastTable = last.lookingAt() ? Long.parseLong(last.group(1)) : 1;
            sound = start == file.length()
                    && lastTable < start
                    && TABLE.matcher(textAt(file, lastTable)).lookingAt();
        }
    }

    /** Whether the file's last table is where it says, so that no reader has to guess. */
    public boolean followsASoundTable() {
        return sound;
    }

    public void put(long number, int generation, String object) {
        rows.put(number, new Row(start + objects.length(), generation));
        objects.append(number)
                .append(' ')
                .append(generation)
                .append(" obj\n")
                .append(object)
                .append("\nendobj\n");
    }

    /**
     * Adds the table, and returns it all.
     *
     * @param size one more than the highest number of any object
     * @param asStream as Acrobat wants it behind a file whose own table is a stream
     */
    public byte[] finish(long size, String trailerEntries, boolean asStream) {
        long table = start + objects.length();
        String entries = trailerEntries + "/Prev " + lastTable;
        if (asStream) {
            rows.put(size, new Row(table, 0));
            put(size, 0, tableAsStream("/Size " + (size + 1) + entries));
        } else {
            objects.append("xref\n0 1\n0000000000 65535 f \n");
            rows.forEach((number, row) -> objects.append(
                    String.format(Locale.ROOT, "%d 1\n%010d %05d n \n", number, row.offset(), row.generation())));
            objects.append("trailer\n<</Size ").append(size).append(entries).append(">>\n");
        }
        return (objects + "startxref\n" + table + "\n%%EOF\n").getBytes(ISO_8859_1);
    }

    private String tableAsStream(String entries) {
        ByteBuffer table = ByteBuffer.allocate(8 * rows.size());
        rows.values().forEach(row -> table.putLong(1L << 56 | row.offset() << 16 | row.generation()));
        String index = rows.keySet().stream().map(number -> number + " 1 ").collect(Collectors.joining());
        return "<</Type/XRef/W[1 5 2]/Index[" + index + "]/Length " + table.capacity() + entries + ">>\nstream\n"
                + new String(table.array(), ISO_8859_1) + "\nendstream";
    }

    private static String textAt(RandomAccessFile file, long offset) throws IOException {
        byte[] bytes = new byte[(int) Math.min(TAIL_BYTES + 4, file.length() - offset)];
        file.seek(offset);
        file.readFully(bytes);
        return new String(bytes, ISO_8859_1);
    }
}
