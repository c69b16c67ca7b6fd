package dev.riffle.testing;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;

/** What the kernel offers for confinement. As an agent, it takes the system calls that its argument lists away from a process and its children. */
public final class Kernel {
    public static final int LANDLOCK = 444;
    public static final int SECCOMP = System.getProperty("os.arch").equals("aarch64") ? 277 : 317;

    private static final int ENOSYS = 0x50000 | 38;
    private static final int ALLOW = 0x7FFF0000;

    private Kernel() {}

    /** Not asked of an engine, which by wrongly saying no would skip its own test. */
    public static boolean hasLandlock() {
        return call("syscall", (long) LANDLOCK, 0L, 0L, 1L) > 0;
    }

    public static void premain(String withheld) {
        try (Memory program = new Memory(32);
                Memory header = new Memory(16)) {
            // Load the call's number; if it is that one, refuse; allow.
            int[] words = {0x20, 0, 0x15 | 1 << 24, Integer.parseInt(withheld), 0x06, ENOSYS, 0x06, ALLOW};
            program.write(0, words, 0, words.length);
            header.setShort(0, (short) 4);
            header.setPointer(8, program);
            if (call("prctl", 38L, 1L, 0L, 0L, 0L) != 0 || call("syscall", (long) SECCOMP, 1L, 1L, header) != 0) {
                throw new IllegalStateException("error " + Native.getLastError());
            }
        }
    }

    private static int call(String function, Object... arguments) {
        return NativeLibrary.getProcess().getFunction(function).invokeInt(arguments);
    }
}
