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

/** Carries out a {@link WriteParts}. The file is read once. Assembling a part takes its objects apart, so they are put back after each. */
public final class Splitter {
    /** A part that comes this near to the limit is not tried with more pages. */
    private static final double FULL = 0.92;

    /** Two writings differ in their identifiers. */
    private static final int SPARE_BYTES = 100;

    /** Pruning looks at all that is left of the file. So more parts than this are first pruned in groups. */
    private static final int MOST_GROUPS = 4;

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
                splitter.writeBetween(List.copyOf(bounds));
                return splitter.parts;
            }
        });
    }

    /** Writes the pages from each bound to the next. */
    private void writeBetween(List<Integer> bounds) throws IOException, PdfException {
        Snapshot from = new Snapshot(file, gone);
        int ranges = bounds.size() - 1;
        int step = (ranges + MOST_GROUPS - 1) / MOST_GROUPS;
        for (int at = 0; at < ranges; at += step) {
            int last = Math.min(at + step, ranges);
            if (last == at + 1) {
                writeRange(from, bounds.get(at), bounds.get(last));
            } else {
                Assembly group = assemblyOf(bounds.get(at), bounds.get(last) - bounds.get(at), out);
                Pruner.pruneAll(group);
                Navigation.mendAll(group);
                writeBetween(bounds.subList(at, last + 1));
                from.restore();
            }
        }
    }

    /** As one part, or as several if there is a limit to their size. */
    private void writeRange(Snapshot from, int start, int end) throws IOException, PdfException {
        for (int first = start; first < end; ) {
            int count = request.mostBytes() == 0 ? end - first : pagesThatFit(from, first, end - first);
            Counter counter = new Counter(out, Long.MAX_VALUE);
            write(from, first, count, counter);
            parts.add(new WriteParts.Part(first, count, counter.count));
            onPart.accept(parts.get(parts.size() - 1));
            first += count;
        }
    }

    /** Pages share fonts and pictures, so only writing them tells their size. Each try is aimed by the one before. */
    private int pagesThatFit(Snapshot from, int first, int most) throws IOException, PdfException {
        long limit = request.mostBytes() - SPARE_BYTES;
        int fitting = 0;
        int tooMany = most + 1;
        while (fitting + 1 < tooMany) {
            int count = (int) Math.max(fitting + 1, Math.min(0.97 * limit / bytesPerPage, tooMany - 1));
            long bytes = sizeOf(from, first, count, count == 1 ? Long.MAX_VALUE : 3 * limit);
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
    private long sizeOf(Snapshot from, int first, int count, long enough) throws IOException, PdfException {
        Counter counter = new Counter(OutputStream.nullOutputStream(), enough);
        try {
            write(from, first, count, counter);
        } catch (IOException failure) {
            if (counter.count <= enough) {
                throw failure;
            }
        }
        return counter.count;
    }

    private void write(Snapshot from, int first, int count, OutputStream to) throws IOException, PdfException {
        try {
            Assembler.run(assemblyOf(first, count, to));
        } finally {
            from.restore();
        }
    }

    private Assembly assemblyOf(int first, int count, OutputStream to) {
        List<Assemble.Slot> slots = IntStream.range(first, first + count)
                .mapToObj(index -> new Assemble.Slot(0, index, Rotation.NONE))
                .toList();
        return Assembly.of(
                Assemble.of(List.of(request.input()), slots, Assemble.Purpose.PART), List.of(file), gone, to);
    }
}
