package dev.riffle.pdf.raw;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.formats.CrossReferences;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Objects to append to a file, which any reader then uses in place of the file's own. Each character of their text is
 * one byte.
 */
public final class IncrementalUpdate {

    private static final int TAIL_BYTES = 1024;
    private static final Pattern LAST_TABLE = Pattern.compile("(?s).*startxref\\s+(\\d{1,18})");
    private static final Pattern TABLE = Pattern.compile("\\s*(xref|\\d+\\s+\\d+\\s+obj)");

    private final StringBuilder objects = new StringBuilder("\n");
    private final CrossReferences table = new CrossReferences();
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
        table.putAt(number, generation, start + objects.length());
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
        long offset = start + objects.length();
        String entries = trailerEntries + "/Prev " + lastTable;
        byte[] end = asStream ? table.asStream(offset, size, entries) : table.asTable(offset, size, entries);
        return (objects + new String(end, ISO_8859_1)).getBytes(ISO_8859_1);
    }

    private static String textAt(RandomAccessFile file, long offset) throws IOException {
        byte[] bytes = new byte[(int) Math.min(TAIL_BYTES + 4, file.length() - offset)];
        file.seek(offset);
        file.readFully(bytes);
        return new String(bytes, ISO_8859_1);
    }
}
