package dev.riffle.pdf.raw;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** Finds a sound file's objects by number, and reads no more of its tables than that takes. Anything amiss throws. */
final class ObjectIndex implements AutoCloseable, Syntax.Bytes {
    /** An object's text, which ends at "endobj" or at the latest at an offset. */
    record Text(Syntax syntax, long end) {}

    /**
     * Consecutive rows of a cross-reference table. With widths they are in the stream's bytes, and otherwise in the
     * file.
     */
    @SuppressWarnings("ArrayRecordComponent")
    private record Rows(long first, long count, long start, byte[] stream, List<Long> widths) {}

    @SuppressWarnings("ArrayRecordComponent")
    private record ObjectStream(long number, byte[] bytes, long[] starts) {}

    private static final int ROW_BYTES = 20;
    private static final int TAIL_BYTES = 1024;
    private static final int BLOCK_BYTES = 1 << 13;
    private static final int MOST_OBJECTS = 1 << 23;
    private static final int SCAN_BYTES = 1 << 16;
    private static final int LONGEST_STREAM = 64 << 20;

    private final String path;
    private final FeatureScan.Opener opener;
    private final RandomAccessFile file;

    /** The newest first. */
    private final List<Rows> rows = new ArrayList<>();

    private final Map<Object, Object> trailer = new HashMap<>();

    /** Two blocks, since reading goes back and forth between a table and the objects. */
    private final byte[][] blocks = new byte[2][BLOCK_BYTES];

    private final long[] blockStarts = {-1, -1};
    private final int[] blockLengths = new int[2];
    private @Nullable DecryptedStreams decrypted;
    private int block;
    private long tableBytes;
    private ObjectStream objectStream = new ObjectStream(-1, new byte[0], new long[0]);

    ObjectIndex(String path, FeatureScan.Opener opener) throws IOException {
        this.path = path;
        this.opener = opener;
        file = new RandomAccessFile(path, "r");
    }

    /** Reads the tables, and returns the catalog. */
    Map<?, ?> catalog() throws IOException {
        long tail = Math.max(0, file.length() - TAIL_BYTES);
        int keyword = new String(read(tail, (int) (file.length() - tail)), ISO_8859_1).lastIndexOf("startxref");
        Deque<Object> tables =
                new ArrayDeque<>(List.of(new Syntax(this, tail + keyword + "startxref".length()).value()));
        for (Set<Object> seen = new HashSet<>(); !tables.isEmpty() && seen.add(tables.peek()); ) {
            Map<?, ?> own = readTable((Long) tables.remove());
            own.forEach(trailer::putIfAbsent);
            Stream.of("/XRefStm", "/Prev")
                    .map(own::get)
                    .filter(Objects::nonNull)
                    .forEach(tables::add);
        }
        return (Map<?, ?>) requireNonNull(resolve(trailer.get("/Root")));
    }

    @Nullable
    Object resolve(@Nullable Object value) throws IOException {
        return value instanceof Syntax.Reference reference
                ? textOf(reference).syntax().value()
                : value;
    }

    /**
     * Whether a text is certainly not in the file. False also if object streams could hide it, or the file is too long
     * to search.
     */
    boolean surelyLacks(String text, long mostBytes) throws IOException {
        if (tableBytes > 0 || file.length() > mostBytes) {
            return false;
        }
        // Horspool's search, which looks at only one byte in several.
        byte[] wanted = text.getBytes(ISO_8859_1);
        int[] shifts = new int[256];
        Arrays.fill(shifts, wanted.length);
        for (int at = 0; at < wanted.length - 1; at++) {
            shifts[wanted[at]] = wanted.length - 1 - at;
        }
        byte[] bytes = new byte[SCAN_BYTES];
        for (long start = 0; start < file.length(); start += bytes.length - wanted.length) {
            int length = (int) Math.min(bytes.length, file.length() - start);
            file.seek(start);
            file.readFully(bytes, 0, length);
            if (has(bytes, length, wanted, shifts)) {
                return false;
            }
        }
        return true;
    }

    private static boolean has(byte[] bytes, int length, byte[] wanted, int[] shifts) {
        int last = wanted.length - 1;
        for (int end = last; end < length; end += shifts[bytes[end] & 255]) {
            if (bytes[end] == wanted[last]
                    && bytes[end - last] == wanted[0]
                    && Arrays.equals(bytes, end - last, end + 1, wanted, 0, wanted.length)) {
                return true;
            }
        }
        return false;
    }

    Text textOf(Syntax.Reference object) throws IOException {
        for (Rows part : rows) {
            long row = object.number() - part.first();
            if (row >= 0 && row < part.count()) {
                long[] entry =
                        part.widths().isEmpty() ? tableRow(part.start() + row * ROW_BYTES) : streamRow(part, row);
                if (entry[0] != 0) {
                    return entry[0] == 1
                            ? new Text(objectAt(entry[1], object.number()), Long.MAX_VALUE)
                            : inObjectStream(entry[1], (int) entry[2]);
                }
            }
        }
        throw new IOException("there is no object " + object.number());
    }

    @Override
    public int at(long offset) throws IOException {
        long start = offset - offset % BLOCK_BYTES;
        if (blockStarts[block] != start) {
            block = 1 - block;
            if (blockStarts[block] != start) {
                file.seek(start);
                blockLengths[block] = file.read(blocks[block]);
                blockStarts[block] = start;
            }
        }
        return offset - start < blockLengths[block] ? blocks[block][(int) (offset - start)] & 255 : -1;
    }

    @Override
    public void close() throws IOException {
        Optional.ofNullable(decrypted).ifPresent(DecryptedStreams::close);
        file.close();
    }

    private Map<?, ?> readTable(long offset) throws IOException {
        Syntax syntax = new Syntax(this, offset);
        String first = syntax.word();
        if (first.equals("xref")) {
            for (String word = syntax.word(); !word.equals("trailer"); word = syntax.word()) {
                long count = Integer.parseUnsignedInt(syntax.word()) & Integer.MAX_VALUE;
                syntax.skipSpace();
                rows.add(new Rows(Long.parseLong(word), count, syntax.offset(), new byte[0], List.of()));
                syntax.skip(count * ROW_BYTES);
            }
            return (Map<?, ?>) syntax.value();
        }
        syntax = objectAt(offset, Long.parseLong(first));
        Map<?, ?> head = (Map<?, ?>) syntax.value();
        byte[] stream = streamAfter(syntax, head);
        tableBytes += stream.length;
        if (tableBytes > LONGEST_STREAM) {
            throw new IOException("its tables are too long");
        }
        List<Long> widths = numbers(head.get("/W"));
        if (widths.stream().allMatch(width -> width <= 0)) {
            throw new IOException("its table has empty rows");
        }
        List<Long> ranges =
                head.containsKey("/Index") ? numbers(head.get("/Index")) : List.of(0L, number(head, "/Size"));
        long start = 0;
        for (int at = 0; at < ranges.size(); at += 2) {
            rows.add(new Rows(ranges.get(at), ranges.get(at + 1), start, stream, widths));
            start += ranges.get(at + 1);
        }
        return head;
    }

    private long[] tableRow(long offset) throws IOException {
        long place = 0;
        for (int digit = 0; digit < 10; digit++) {
            place = 10 * place + at(offset + digit) - '0';
        }
        return new long[] {at(offset + 17) == 'n' ? 1 : 0, place};
    }

    private static long[] streamRow(Rows part, long row) {
        List<Long> widths = part.widths();
        long[] fields = {widths.get(0) == 0 ? 1 : 0, 0, 0};
        int at = (int) ((part.start() + row) * (widths.get(0) + widths.get(1) + widths.get(2)));
        for (int field = 0; field < fields.length; field++) {
            for (long left = widths.get(field); left > 0; left--) {
                fields[field] = fields[field] << 8 | (part.stream()[at++] & 255);
            }
        }
        return fields;
    }

    private Syntax objectAt(long offset, long number) throws IOException {
        Syntax syntax = new Syntax(this, offset);
        if (Long.parseLong(syntax.word()) != number
                || syntax.word().isEmpty()
                || !syntax.word().equals("obj")) {
            throw new IOException("object " + number + " is not where the table says");
        }
        return syntax;
    }

    boolean isEncrypted() {
        return trailer.containsKey("/Encrypt");
    }

    /** The data of a stream that is deflated or plain. */
    byte[] bytesOf(Syntax.Reference stream) throws IOException {
        if (isEncrypted()) {
            throw new IOException("it is encrypted");
        }
        Syntax syntax = textOf(stream).syntax();
        return streamAfter(syntax, (Map<?, ?>) syntax.value());
    }

    private Text inObjectStream(long number, int index) throws IOException {
        if (objectStream.number() != number) {
            Syntax syntax = textOf(new Syntax.Reference((int) number)).syntax();
            Map<?, ?> head = (Map<?, ?>) syntax.value();
            byte[] bytes = isEncrypted() ? decrypted().bytesOf(number, LONGEST_STREAM) : streamAfter(syntax, head);
            Syntax list = within(bytes, 0);
            long first = number(head, "/First");
            long[] starts = new long[(int) Math.min(number(head, "/N"), bytes.length) + 1];
            Arrays.fill(starts, bytes.length);
            for (int at = 0; at < starts.length - 1 && !list.word().isEmpty(); at++) {
                starts[at] = first + Long.parseLong(list.word());
            }
            objectStream = new ObjectStream(number, bytes, starts);
        }
        return new Text(
                within(objectStream.bytes(), objectStream.starts()[index]),
                objectStream.starts()[index + 1]);
    }

    private DecryptedStreams decrypted() throws IOException {
        if (decrypted == null) {
            BitSet objectStreams = new BitSet();
            long size = number(trailer, "/Size");
            for (Rows part : rows) {
                for (long row = 0; !part.widths().isEmpty() && row < part.count(); row++) {
                    long[] entry = streamRow(part, row);
                    if (entry[0] == 2 && entry[1] < Math.min(size, MOST_OBJECTS)) {
                        objectStreams.set((int) entry[1]);
                    }
                }
            }
            decrypted = new DecryptedStreams(
                    path, opener, objectStreams.stream().asLongStream().toArray(), size);
        }
        return decrypted;
    }

    private static Syntax within(byte[] bytes, long offset) {
        return new Syntax(at -> at < bytes.length ? bytes[(int) at] & 255 : -1, offset);
    }

    /** Tables and object streams are deflated or plain, and tables may have each row as its difference from the last. */
    private byte[] streamAfter(Syntax syntax, Map<?, ?> head) throws IOException {
        long start = syntax.word().equals("stream") ? syntax.offset() + (at(syntax.offset()) == '\r' ? 2 : 1) : -1;
        byte[] bytes = read(start, (int) Math.min(number(head, "/Length"), LONGEST_STREAM));
        if (head.containsKey("/Filter")) {
            try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(bytes))) {
                bytes = in.readNBytes(LONGEST_STREAM);
            }
        }
        Object parameters = head.get("/DecodeParms") instanceof List<?> several
                ? several.get(0)
                : resolve(head.get("/DecodeParms"));
        return parameters instanceof Map<?, ?> known && known.containsKey("/Columns")
                ? summed(bytes, (int) number(known, "/Columns"))
                : bytes;
    }

    private static byte[] summed(byte[] differences, int columns) throws IOException {
        byte[] bytes = new byte[differences.length / (columns + 1) * columns];
        for (int at = 0; at < bytes.length; at++) {
            int row = at / columns * (columns + 1);
            if (differences[row] != 0 && differences[row] != 2) {
                throw new IOException("it has an unusual predictor");
            }
            bytes[at] = (byte) (differences[row + 1 + at % columns]
                    + (differences[row] == 2 && at >= columns ? bytes[at - columns] : 0));
        }
        return bytes;
    }

    private byte[] read(long offset, int length) throws IOException {
        byte[] bytes = new byte[length];
        file.seek(offset);
        file.readFully(bytes);
        return bytes;
    }

    long number(Map<?, ?> holder, String key) throws IOException {
        return (Long) requireNonNull(resolve(holder.get(key)));
    }

    private static List<Long> numbers(@Nullable Object array) {
        return ((List<?>) requireNonNull(array)).stream().map(Long.class::cast).toList();
    }
}
