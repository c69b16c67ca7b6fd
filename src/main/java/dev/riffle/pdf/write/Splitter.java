package dev.riffle.pdf.write;

import static java.util.Objects.requireNonNull;

import dev.riffle.model.ByteSizes;
import dev.riffle.model.Fault;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.protocol.Assemble;
import dev.riffle.protocol.WriteParts;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Carries out a {@link WriteParts}. Assembling a part takes the file's objects apart, so each part reads them anew. */
public final class Splitter {
    /** A part that comes this near to the limit is not tried with more pages. */
    private static final double FULL = 0.92;

    /** Two writings differ in their identifiers. */
    private static final int SPARE_BYTES = 100;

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
    private double bytesPerPage;

    private Splitter(WriteParts request) {
        this.request = request;
        bytesPerPage = request.inputBytes() / (double) request.input().pageCount();
    }

    public static List<WriteParts.Part> split(WriteParts request, Consumer<WriteParts.Part> onPart, OutputStream out)
            throws PdfException {
        Splitter splitter = new Splitter(request);
        List<WriteParts.Part> parts = new ArrayList<>();
        NavigableSet<Integer> ends = new TreeSet<>(request.starts());
        ends.add(request.input().pageCount());
        for (int first = 0; first < request.input().pageCount(); ) {
            int most = requireNonNull(ends.higher(first)) - first;
            int count = request.mostBytes() == 0 ? most : splitter.pagesThatFit(first, most);
            Counter counter = new Counter(out, Long.MAX_VALUE);
            splitter.write(first, count, counter);
            parts.add(new WriteParts.Part(first, count, counter.count));
            onPart.accept(parts.get(parts.size() - 1));
            first += count;
        }
        return parts;
    }

    /** Pages share fonts and pictures, so only writing them tells their size. Each try is aimed by the one before. */
    private int pagesThatFit(int first, int most) throws PdfException {
        long limit = request.mostBytes() - SPARE_BYTES;
        int fitting = 0;
        int tooMany = most + 1;
        while (fitting + 1 < tooMany) {
            int count = (int) Math.max(fitting + 1, Math.min(0.97 * limit / bytesPerPage, tooMany - 1));
            long bytes = sizeOf(first, count, count == 1 ? Long.MAX_VALUE : 3 * limit);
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
    private long sizeOf(int first, int count, long enough) throws PdfException {
        Counter counter = new Counter(OutputStream.nullOutputStream(), enough);
        try {
            write(first, count, counter);
        } catch (PdfException failure) {
            if (counter.count <= enough) {
                throw failure;
            }
        }
        return counter.count;
    }

    private void write(int first, int count, OutputStream out) throws PdfException {
        List<Assemble.Slot> slots = IntStream.range(first, first + count)
                .mapToObj(index -> new Assemble.Slot(0, index, Rotation.NONE))
                .toList();
        Assembler.assemble(Assemble.of(List.of(request.input()), slots, Assemble.Purpose.PART), out);
    }
}
