package dev.riffle.worker.sandbox;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.util.Arrays;
import java.util.Set;

/**
 * The C library's functions, each of which fails with -1. Registering them also gives JNA its memory for callbacks,
 * which under SELinux takes a file that a confined engine could no longer make.
 */
final class Libc {
    /** EPERM, EACCES, EINVAL, ENOSYS and EOPNOTSUPP. */
    private static final Set<Integer> WITHHELD = Set.of(1, 13, 22, 38, 95);

    static {
        Native.register(Libc.class, NativeLibrary.getProcess());
    }

    private Libc() {}

    static native int open(String path, int flags);

    @CanIgnoreReturnValue
    static native int close(int descriptor);

    static native int getpid();

    static native long mmap(long address, long length, int protection, int flags, int descriptor, long offset);

    static native int mprotect(long address, long length, int protection);

    static native int sigaction(int signal, Pointer action, long old);

    private static native long syscall(long number, long first, long second, long third, long fourth, long fifth);

    /** For a call that the library has no function for. */
    static long call(Processor processor, Syscall call, long... arguments) {
        long[] all = Arrays.copyOf(arguments, 5);
        return syscall(call.numberOn(processor), all[0], all[1], all[2], all[3], all[4]);
    }

    /** Whether the call that has just failed is one that this system lacks or withholds, and did not merely go wrong. */
    static boolean wasWithheld() {
        return WITHHELD.contains(Native.getLastError());
    }

    @CanIgnoreReturnValue
    static long require(long result, String what) throws IOException {
        if (result == -1) {
            throw new IOException(what + " failed with error " + Native.getLastError());
        }
        return result;
    }
}
