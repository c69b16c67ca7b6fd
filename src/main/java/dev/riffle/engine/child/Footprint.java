package dev.riffle.engine.child;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.jna.NativeLibrary;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** The memory that this process has to itself, in RAM or swapped out. Java has no call for it. */
final class Footprint {
    private static final String SYSTEM = System.getProperty("os.name");

    private Footprint() {}

    static long bytes() throws IOException {
        if (SYSTEM.startsWith("Windows")) {
            return onWindows();
        }
        return SYSTEM.startsWith("Mac") ? onMac() : onLinux();
    }

    private static long onLinux() throws IOException {
        try (InputStream in = new FileInputStream("/proc/self/status")) {
            String status = new String(in.readAllBytes(), ISO_8859_1);
            return (kibibytes(status, "RssAnon:") + kibibytes(status, "VmSwap:")) << 10;
        }
    }

    private static long kibibytes(String status, String field) {
        int at = status.indexOf(field);
        return at < 0
                ? 0
                : Long.parseLong(status.substring(at + field.length(), status.indexOf("kB", at))
                        .strip());
    }

    /** {@code ri_phys_footprint} of {@code rusage_info_v0}. */
    private static long onMac() {
        long[] usage = new long[12];
        Object[] arguments = {(int) ProcessHandle.current().pid(), 0, usage};
        NativeLibrary.getInstance("c").getFunction("proc_pid_rusage").invokeInt(arguments);
        return usage[9];
    }

    /** {@code PagefileUsage} of {@code PROCESS_MEMORY_COUNTERS}. The handle -1 is the calling process. */
    private static long onWindows() {
        long[] counters = new long[9];
        Object[] arguments = {-1L, counters, counters.length * Long.BYTES};
        NativeLibrary.getInstance("kernel32")
                .getFunction("K32GetProcessMemoryInfo")
                .invokeInt(arguments);
        return counters[7];
    }
}
