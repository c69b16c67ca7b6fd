package dev.riffle.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.jna.NativeLibrary;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** The memory that another process has to itself, in RAM or swapped out, as the system counts it. Java has no call for it. */
final class Footprint {
    private static final String SYSTEM = System.getProperty("os.name");

    /** Windows's {@code PROCESS_QUERY_LIMITED_INFORMATION}. */
    private static final int TO_QUERY = 0x1000;

    private Footprint() {}

    /** Zero for a process that has ended. */
    static long bytesOf(long pid) {
        if (SYSTEM.startsWith("Windows")) {
            return onWindows(pid);
        }
        return SYSTEM.startsWith("Mac") ? onMac(pid) : onLinux(pid);
    }

    private static long onLinux(long pid) {
        try (InputStream in = new FileInputStream("/proc/" + pid + "/status")) {
            String status = new String(in.readAllBytes(), ISO_8859_1);
            // A process whose first thread has ended shows no memory, though its other threads may go on.
            if (status.contains("\nState:\tZ") && !status.contains("\nThreads:\t1\n")) {
                ProcessHandle.of(pid).ifPresent(ProcessHandle::destroyForcibly);
            }
            return (kibibytes(status, "\nRssAnon:") + kibibytes(status, "\nVmPTE:") + kibibytes(status, "\nVmSwap:"))
                    << 10;
        } catch (IOException ended) {
            return 0;
        }
    }

    /** A field starts a line. The process chooses its own name, which comes first, but cannot put a line break in it. */
    private static long kibibytes(String status, String field) {
        int at = status.indexOf(field);
        return at < 0
                ? 0
                : Long.parseLong(status.substring(at + field.length(), status.indexOf("kB", at))
                        .strip());
    }

    /** {@code ri_phys_footprint} of {@code rusage_info_v0}. */
    private static long onMac(long pid) {
        long[] usage = new long[12];
        NativeLibrary.getInstance("c").getFunction("proc_pid_rusage").invokeInt(new Object[] {(int) pid, 0, usage});
        return usage[9];
    }

    /** {@code PagefileUsage} of {@code PROCESS_MEMORY_COUNTERS}. */
    private static long onWindows(long pid) {
        NativeLibrary kernel = NativeLibrary.getInstance("kernel32");
        long process = kernel.getFunction("OpenProcess").invokeLong(new Object[] {TO_QUERY, 0, (int) pid});
        long[] counters = new long[9];
        kernel.getFunction("K32GetProcessMemoryInfo")
                .invokeInt(new Object[] {process, counters, counters.length * Long.BYTES});
        kernel.getFunction("CloseHandle").invokeInt(new Object[] {process});
        return counters[7];
    }
}
