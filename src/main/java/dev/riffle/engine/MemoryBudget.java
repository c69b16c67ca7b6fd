package dev.riffle.engine;

import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import java.lang.management.ManagementFactory;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What all of this program's engines use, and what they may: a cap each, and half of the machine together. */
public final class MemoryBudget {
    public static final long ENGINE_CAP_BYTES = 1L << 30;

    /** Asking for the machine's size loads much of Java's management code, so it waits until it could matter. */
    private static final long SURELY_AFFORDABLE_BYTES = 256L << 20;

    /** A page's objects take about 2 KiB in PDFium, and 2.5 in a writer. This many fit well within the cap. */
    private static final int ORDINARY_PAGES = 100_000;

    private static final long PAGE_BYTES = 3L << 10;

    /** A small file that only claims to have many pages gains nothing by it. */
    private static final int MOST_PER_FILE_BYTE = 100;

    private static final Map<MemoryWatch, Long> IN_USE = new ConcurrentHashMap<>();

    private static final class Machine {
        static final long BYTES = ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class)
                .getTotalMemorySize();
    }

    private MemoryBudget() {}

    public static long machineBytes() {
        return Machine.BYTES;
    }

    /** The cap for another try at a page that ran out. Half of the machine is never passed, whatever the cap. */
    public static long raise(long capBytes) {
        return Math.min(2 * capBytes, Long.MAX_VALUE / 2);
    }

    /** What is added to the cap for a file that has very many pages. */
    static long extraFor(int pages, long fileBytes) {
        return Math.min(Math.max(0, pages - ORDINARY_PAGES) * PAGE_BYTES, fileBytes * MOST_PER_FILE_BYTE);
    }

    /** Notes an engine's size, and throws if it is past its cap, or is the largest of too many. */
    static void charge(MemoryWatch engine, long bytes, long capBytes) throws PdfException {
        IN_USE.put(engine, bytes);
        if (bytes > capBytes) {
            throw new PdfException(Fault.OUT_OF_MEMORY, "it ran out of memory at " + (capBytes >> 20) + " MiB");
        }
        long total = IN_USE.values().stream().mapToLong(Long::longValue).sum();
        if (total > SURELY_AFFORDABLE_BYTES
                && total > machineBytes() / 2
                && IN_USE.values().stream().allMatch(other -> other <= bytes)) {
            throw new PdfException(Fault.OUT_OF_MEMORY, "it ran out of memory at half of this computer's");
        }
    }

    static void release(MemoryWatch engine) {
        IN_USE.remove(engine);
    }
}
