package dev.riffle.engine.child.glance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Objects to go behind a file, which PDFium then reads in place of the file's own. They can have no strings, as those would need encrypting. */
public final class IncrementalUpdate {
    private static final int TAIL_BYTES = 1024;
    private static final Pattern LAST_TABLE = Pattern.compile("(?s).*startxref\\s+(\\d+)");

    private final StringBuilder objects = new StringBuilder("\n");
    private final StringBuilder table = new StringBuilder("xref\n");
    private final long start;
    private final String lastTable;

    public IncrementalUpdate(String path) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(path, "r")) {
            // Offsets count from the header, which may have something before it.
            start = file.length() - Math.max(0, textAt(file, 0).indexOf("%PDF"));
            Matcher last = LAST_TABLE.matcher(textAt(file, Math.max(0, file.length() - TAIL_BYTES)));
            lastTable = last.lookingAt() ? last.group(1) : "1";
        }
    }

    public void put(long number, int generation, String object) {
        table.append(String.format(Locale.ROOT, "%d 1\n%010d %05d n \n", number, start + objects.length(), generation));
        objects.append(number)
                .append(' ')
                .append(generation)
                .append(" obj\n")
                .append(object)
                .append("\nendobj\n");
    }

    /** The trailer needs a size, and whatever else differs from the file's. */
    public byte[] finish(String trailerEntries) {
        return (objects.toString() + table + "trailer\n<<" + trailerEntries + "/Prev " + lastTable + ">>\nstartxref\n"
                        + (start + objects.length()) + "\n%%EOF\n")
                .getBytes(ISO_8859_1);
    }

    private static String textAt(RandomAccessFile file, long offset) throws IOException {
        byte[] bytes = new byte[(int) Math.min(TAIL_BYTES + 4, file.length() - offset)];
        file.seek(offset);
        file.readFully(bytes);
        return new String(bytes, ISO_8859_1);
    }
}
