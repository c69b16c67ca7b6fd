package dev.riffle.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.jna.NativeLibrary;
import dev.riffle.system.NativeFunctions;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * What another process takes up, as the system counts it. Java has no call for it.
 *
 * @param bytes the memory that it has to itself, in RAM or swapped out
 * @param evasive whether it does what no engine would, and what hides memory from the count
 */
record Footprint(long bytes, boolean evasive) {
    private static final int MOST_THREADS = 200;
    private static final String SYSTEM = System.getProperty("os.name");

    /** Windows's {@code PROCESS_QUERY_LIMITED_INFORMATION}. */
    private static final int TO_QUERY = 0x1000;

    /** Nothing, for a process that has ended. */
    static Footprint of(long pid) {
        if (SYSTEM.startsWith("Windows")) {
            return new Footprint(onWindows(pid), false);
        }
        return SYSTEM.startsWith("Mac") ? new Footprint(onMac(pid), false) : onLinux(pid);
    }

    private static Footprint onLinux(long pid) {
        try (InputStream in = new FileInputStream("/proc/" + pid + "/status")) {
            String status = new String(in.readAllBytes(), ISO_8859_1);
            long threads = number(status, "\nThreads:");
            return new Footprint(
                    (number(status, "\nRssAnon:") + number(status, "\nVmPTE:") + number(status, "\nVmSwap:")) << 10,
                    // A process whose first thread has ended shows no memory, though its other threads may go on.
                    threads > MOST_THREADS || (threads > 1 && status.contains("\nState:\tZ")));
        } catch (IOException ended) {
            return new Footprint(0, false);
        }
    }

    /** A field starts a line. The process chooses its own name, which comes first, but cannot put a line break in it. */
    private static long number(String status, String field) {
        int at = status.indexOf(field);
        return at < 0
                ? 0
                : Long.parseLong(status.substring(at + field.length(), status.indexOf('\n', at + 1))
                        .replace("kB", "")
                        .strip());
    }

    /** {@code ri_phys_footprint} of {@code rusage_info_v0}. */
    private static long onMac(long pid) {
        long[] usage = new long[12];
        NativeFunctions.of("c").getFunction("proc_pid_rusage").invokeInt(new Object[] {(int) pid, 0, usage});
        return usage[9];
    }

    /** {@code PagefileUsage} of {@code PROCESS_MEMORY_COUNTERS}. */
    private static long onWindows(long pid) {
        NativeLibrary kernel = NativeFunctions.of("kernel32");
        long process = kernel.getFunction("OpenProcess").invokeLong(new Object[] {TO_QUERY, 0, (int) pid});
        long[] counters = new long[9];
        kernel.getFunction("K32GetProcessMemoryInfo")
                .invokeInt(new Object[] {process, counters, counters.length * Long.BYTES});
        kernel.getFunction("CloseHandle").invokeInt(new Object[] {process});
        return counters[7];
    }
}
