package dev.riffle.pdf.write;

import dev.riffle.model.ByteSizes;
import dev.riffle.model.Fault;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.protocol.Assemble;
import dev.riffle.protocol.WriteParts;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;

/** Carries out a {@link WriteParts}. The file is read once. Assembling a part takes its objects apart, so they are put back after each. */
public final class Splitter {
    /** A part that comes this near to the limit is not tried with more pages. */
    private static final double FULL = 0.92;

    /** Two writings differ in their identifiers. */
    private static final int SPARE_BYTES = 100;

    /** Pruning visits all remaining objects, so the pages are divided recursively into at most this many groups. */
    private static final int MOST_GROUPS = 4;

    /** PDFBox keeps each stream that it has decrypted. So a larger encrypted file is read anew for each part. */
    private static final long LARGEST_DECRYPTED_BYTES = 64L << 20;

    private interface PartWriter {
        void write(int first, int count, OutputStream to) throws IOException, PdfException;
    }

    /** Counts what passes, and ends the writing once that is too much to be of interest. */
    private static final class Counter extends FilterOutputStream {
        private final long most;
        private long count;

        Counter(OutputStream out, long most) {
            super(out);
            this.most = most;
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            count += length;
            if (count > most) {
                throw new IOException("it is too large");
            }
            out.write(bytes, from, length);
        }
    }

    private final WriteParts request;
    private final InputFile file;
    private final Consumer<WriteParts.Part> onPart;
    private final OutputStream out;
    private final List<WriteParts.Part> parts = new ArrayList<>();
    private final Set<COSBase> gone = Cos.identitySet();
    private double bytesPerPage;

    private Splitter(WriteParts request, InputFile file, Consumer<WriteParts.Part> onPart, OutputStream out) {
        this.request = request;
        this.file = file;
        this.onPart = onPart;
        this.out = out;
        bytesPerPage = request.inputBytes() / (double) request.input().pageCount();
    }

    public static List<WriteParts.Part> split(WriteParts request, Consumer<WriteParts.Part> onPart, OutputStream out)
            throws PdfException {
        SortedSet<Integer> bounds = new TreeSet<>(request.starts());
        bounds.addAll(List.of(0, request.input().pageCount()));
        return FileObjects.explaining(() -> {
            try (InputFile file = InputFile.open(request.input())) {
                Splitter splitter = new Splitter(request, file, onPart, out);
                if (file.document.isEncrypted() && request.inputBytes() > LARGEST_DECRYPTED_BYTES) {
                    splitter.writeEachAnew(List.copyOf(bounds));
                } else {
                    splitter.writeBetween(List.copyOf(bounds));
                }
                return splitter.parts;
            }
        });
    }

    private void writeEachAnew(List<Integer> bounds) throws IOException, PdfException {
        for (int at = 1; at < bounds.size(); at++) {
            writeRange(
                    (first, count, to) -> Assembler.assemble(requestFor(first, count), to),
                    bounds.get(at - 1),
                    bounds.get(at));
        }
    }

    /** Writes the pages from each bound to the next. */
    private void writeBetween(List<Integer> bounds) throws IOException, PdfException {
        Checkpoint checkpoint = new Checkpoint(file, gone);
        PartWriter writer = (first, count, to) -> {
            try {
                Assembler.run(assemblyOf(first, count, to));
            } finally {
                checkpoint.restore();
            }
        };
        int ranges = bounds.size() - 1;
        int step = (ranges + MOST_GROUPS - 1) / MOST_GROUPS;
        for (int at = 0; at < ranges; at += step) {
            int last = Math.min(at + step, ranges);
            if (last == at + 1) {
                writeRange(writer, bounds.get(at), bounds.get(last));
            } else {
                pruneTo(assemblyOf(bounds.get(at), bounds.get(last) - bounds.get(at), out));
                writeBetween(bounds.subList(at, last + 1));
                checkpoint.restore();
            }
        }
    }

    private void pruneTo(Assembly group) throws IOException, PdfException {
        Pruner.pruneAll(group);
        // The links that mending takes off their pages count as gone, so that no part keeps their tags.
        Set<COSDictionary> dropped = Cos.identitySet();
        dropped.addAll(Cos.annotationsOn(group.pages()));
        Navigation.mendAll(group);
        Cos.annotationsOn(group.pages()).forEach(dropped::remove);
        gone.addAll(dropped);
    }

    /** As one part, or as several if there is a limit to their size. */
    private void writeRange(PartWriter writer, int start, int end) throws IOException, PdfException {
        for (int first = start; first < end; ) {
            int count = request.mostBytes() == 0 ? end - first : pagesThatFit(writer, first, end - first);
            Counter counter = new Counter(out, Long.MAX_VALUE);
            writer.write(first, count, counter);
            parts.add(new WriteParts.Part(first, count, counter.count));
            onPart.accept(parts.get(parts.size() - 1));
            first += count;
        }
    }

    /** Pages share fonts and pictures, so only writing them tells their size. Each try is aimed by the one before. */
    private int pagesThatFit(PartWriter writer, int first, int most) throws IOException, PdfException {
        long limit = request.mostBytes() - SPARE_BYTES;
        int fitting = 0;
        int tooMany = most + 1;
        while (fitting + 1 < tooMany) {
            int count = (int) Math.max(fitting + 1, Math.min(0.97 * limit / bytesPerPage, tooMany - 1));
            long bytes = sizeOf(writer, first, count, count == 1 ? Long.MAX_VALUE : 3 * limit);
            bytesPerPage = bytes / (double) count;
            if (bytes > limit && count == 1) {
                throw new PdfException(
                        Fault.UNREADABLE,
                        "page " + Pages.numberAt(first) + " alone takes " + ByteSizes.describe(bytes)
                                + ". Reduce the file's size first, or allow larger parts");
            }
            if (bytes > limit) {
                tooMany = count;
            } else if (bytes > FULL * limit) {
                return count;
            } else {
                fitting = count;
            }
        }
        return fitting;
    }

    /** Counting stops soon after {@code enough}. */
    private long sizeOf(PartWriter writer, int first, int count, long enough) throws IOException, PdfException {
        Counter counter = new Counter(OutputStream.nullOutputStream(), enough);
        try {
            writer.write(first, count, counter);
        } catch (IOException | PdfException failure) {
            if (counter.count <= enough) {
                throw failure;
            }
        }
        return counter.count;
    }

    private Assembly assemblyOf(int first, int count, OutputStream to) {
        return Assembly.of(requestFor(first, count), List.of(file), gone, to);
    }

    private Assemble requestFor(int first, int count) {
        List<Assemble.Slot> slots = IntStream.range(first, first + count)
                .mapToObj(index -> new Assemble.Slot(0, index, Rotation.NONE))
                .toList();
        return Assemble.of(List.of(request.input()), slots, Assemble.Purpose.PART);
    }
}
