package dev.riffle.pdf.signature;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.model.PdfException;
import dev.riffle.model.signature.LaterChange;
import dev.riffle.model.signature.SignatureCheck;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.pdf.objects.Parser;
import dev.riffle.pdf.objects.Signatures;
import dev.riffle.protocol.Open;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;
import org.apache.pdfbox.io.RandomAccessReadView;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.jspecify.annotations.Nullable;

/** Reads a file and its earlier revisions strictly, since two readers that each mend a damaged file may not see the same one. */
final class Revisions implements AutoCloseable {
    private static final Pattern HEADER = Pattern.compile("(?<!\\d)(\\d{1,10})[\\s\\x00]++\\d{1,5}[\\s\\x00]*+obj");
    private static final Pattern ROW = Pattern.compile("(?m)^(?:(\\d{1,10}) +\\d{1,10}|\\d{10} \\d{5} ([nf])) *$");
    private static final String AMBIGUOUS = "something was added after signing that not every reader would show alike";
    private static final int LARGEST_ADDITION_BYTES = 256 << 20;

    private final Open file;
    private @Nullable FileObjects whole;

    Revisions(Open file) {
        this.file = file;
    }

    /** {@code catalog} is that of the whole file. */
    SignatureCheck.Coverage coverageOf(SignedBytes bytes, COSDictionary catalog) throws Unsound {
        try {
            String added = addedAfter(bytes.end());
            if (added.chars().allMatch(character -> character == 0 || Character.isWhitespace(character))) {
                return coverage(bytes, Set.of(), catalog);
            }
            whole = whole == null ? upTo(Files.size(bytes.file())) : whole;
            try (FileObjects signed = upTo(bytes.end())) {
                if (Signatures.signedFieldsOf(signed).stream().noneMatch(field -> endOf(field) == bytes.end())) {
                    throw Unsound.invalid("it is not a part of the revision that it signs");
                }
                if (signed.document.getDocument().getXrefTable().values().stream()
                        .anyMatch(offset -> offset >= bytes.end())) {
                    throw Unsound.invalid(SignedBytes.WRONG_RANGE);
                }
                requireAllListed(added, bytes.end(), whole);
                LaterChanges changes = new LaterChanges(signed, bytes.end(), whole);
                requireOneReading(added, whole, changes);
                Set<LaterChange> all = new HashSet<>(changes.found());
                if (!all.contains(LaterChange.PAGES)) {
                    all.addAll(DrawnChanges.in(file, bytes.end(), changes::filledOn, all.contains(LaterChange.MARKED)));
                }
                return coverage(bytes, all, signed.catalog);
            }
        } catch (IOException | PdfException | RuntimeException | StackOverflowError damaged) {
            throw Unsound.unchecked("something was added after signing, and it is too damaged to say what");
        }
    }

    /** Where the revision of a field's signature ends, by its own word. */
    static long endOf(COSDictionary field) {
        return Cos.items(Cos.dictionary(field, COSName.V), COSName.BYTERANGE).stream()
                .skip(2)
                .mapToLong(item -> item instanceof COSInteger number ? number.longValue() : 0)
                .sum();
    }

    @Override
    public void close() throws IOException {
        if (whole != null) {
            whole.close();
        }
    }

    private static SignatureCheck.Coverage coverage(
            SignedBytes bytes, Set<LaterChange> changes, COSDictionary signedCatalog) {
        Signatures signatures = new Signatures(signedCatalog);
        return new SignatureCheck.Coverage(bytes.end(), changes, signatures.allowed(), signatures.setALimit());
    }

    /** A reader that rebuilds the table takes the last object of each number, whether or not a table lists it. */
    private static void requireAllListed(String added, long start, FileObjects whole) throws Unsound {
        Map<Long, Long> offsets = new HashMap<>();
        whole.document
                .getDocument()
                .getXrefTable()
                .forEach((key, offset) -> offsets.merge(key.getNumber(), offset, Math::max));
        for (Matcher header = HEADER.matcher(added); header.find(); ) {
            long listed = offsets.getOrDefault(Long.parseLong(header.group(1)), 0L);
            // A negative one names the object stream that it is in. The stream of a table need not list itself.
            long latest = listed < 0 ? offsets.getOrDefault(-listed, 0L) : listed;
            boolean isTable = listed == 0
                    && added.substring(header.end(), Math.min(added.length(), header.end() + 1000))
                            .split("stream|endobj", 2)[0]
                            .contains("/XRef");
            if (latest + 2 < start + header.start() && !isTable) {
                throw Unsound.unchecked(AMBIGUOUS);
            }
        }
    }

    /** Readers differ on which table is the last, on an object of two generations, and on one that is freed while it is in use. */
    private static void requireOneReading(String added, FileObjects whole, LaterChanges changes) throws Unsound {
        Set<Long> numbers = new HashSet<>();
        boolean isAmbiguous = added.lastIndexOf("startxref") > added.lastIndexOf("%%EOF")
                || whole.document.getDocument().getXrefTable().keySet().stream()
                        .anyMatch(key -> !numbers.add(key.getNumber()) && changes.uses(key.getNumber()));
        long number = 0;
        for (Matcher row = ROW.matcher(added); row.find() && !isAmbiguous; number++) {
            number = row.group(1) == null ? number : Long.parseLong(row.group(1)) - 1;
            isAmbiguous = "f".equals(row.group(2)) && changes.uses(number);
        }
        if (isAmbiguous) {
            throw Unsound.unchecked(AMBIGUOUS);
        }
    }

    private String addedAfter(long end) throws IOException, Unsound {
        try (InputStream in = Files.newInputStream(Path.of(file.path()))) {
            in.skipNBytes(end);
            byte[] added = in.readNBytes(LARGEST_ADDITION_BYTES);
            if (in.read() >= 0) {
                throw Unsound.unchecked("too much was added after signing");
            }
            return new String(added, ISO_8859_1);
        }
    }

    private FileObjects upTo(long end) throws IOException {
        RandomAccessReadBufferedFile all = new RandomAccessReadBufferedFile(file.path());
        RandomAccessReadView start = new RandomAccessReadView(all, 0, end, true) {
            /** Every stream is read through one, and PDFBox's own view makes none. */
            @Override
            public RandomAccessReadView createView(long from, long length) throws IOException {
                if (from + length > end) {
                    throw new EOFException();
                }
                return all.createView(from, length);
            }
        };
        return new FileObjects(new Parser(start, file.password()) {
            @Override
            public PDDocument parse() throws IOException {
                return parse(false);
            }
        });
    }
}
