package dev.riffle.worker.sandbox;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/**
 * Allows an engine the system calls that Java and PDFium need in order to read and compute, and no others. So it has
 * no sockets, no new processes, no way to change a file, and no reach into another process.
 */
final class Seccomp {
    /** Holds if the 32-bit word at an offset of struct seccomp_data, masked, equals the value. */
    private record Condition(int offset, int mask, int value) {}

    /** Each of these harms nobody, whatever its arguments. Writing needs a descriptor, and an engine has only its pipes. */
    private static final List<Syscall> HARMLESS = List.of(
            Syscall.READ,
            Syscall.WRITE,
            Syscall.READV,
            Syscall.WRITEV,
            Syscall.PREAD64,
            Syscall.LSEEK,
            Syscall.CLOSE,
            Syscall.DUP,
            Syscall.FSTAT,
            Syscall.NEWFSTATAT,
            Syscall.STATX,
            Syscall.STAT,
            Syscall.LSTAT,
            Syscall.STATFS,
            Syscall.FSTATFS,
            Syscall.ACCESS,
            Syscall.FACCESSAT,
            Syscall.FACCESSAT2,
            Syscall.READLINK,
            Syscall.READLINKAT,
            Syscall.GETDENTS64,
            Syscall.GETCWD,
            Syscall.MUNMAP,
            Syscall.MPROTECT,
            Syscall.MREMAP,
            Syscall.BRK,
            Syscall.MINCORE,
            Syscall.MEMBARRIER,
            Syscall.FUTEX,
            Syscall.SCHED_YIELD,
            Syscall.NANOSLEEP,
            Syscall.CLOCK_NANOSLEEP,
            Syscall.POLL,
            Syscall.PPOLL,
            Syscall.RESTART_SYSCALL,
            Syscall.SET_ROBUST_LIST,
            Syscall.RSEQ,
            Syscall.EXIT,
            Syscall.EXIT_GROUP,
            Syscall.RT_SIGACTION,
            Syscall.RT_SIGPROCMASK,
            Syscall.RT_SIGRETURN,
            Syscall.RT_SIGSUSPEND,
            Syscall.SIGALTSTACK,
            Syscall.CLOCK_GETTIME,
            Syscall.CLOCK_GETRES,
            Syscall.GETTIMEOFDAY,
            Syscall.TIME,
            Syscall.TIMES,
            Syscall.GETRUSAGE,
            Syscall.GETPID,
            Syscall.GETTID,
            Syscall.GETUID,
            Syscall.GETEUID,
            Syscall.GETGID,
            Syscall.GETEGID,
            Syscall.UNAME,
            Syscall.SYSINFO,
            Syscall.GETRANDOM,
            Syscall.GETCPU,
            Syscall.SCHED_GETAFFINITY,
            Syscall.GETPRIORITY,
            Syscall.GETRLIMIT,
            Syscall.LANDLOCK_RESTRICT_SELF);

    // From the kernel's headers. These are the same on both processors.
    private static final int O_WRONLY_RDWR_CREAT_TRUNC = 0x1 | 0x2 | 0x40 | 0x200;
    private static final int MAP_SHARED = 0x1;
    private static final int MAP_ANONYMOUS = 0x20;
    private static final int CLONE_THREAD = 0x10000;
    private static final int F_GETFD = 1;
    private static final int F_SETFD = 2;
    private static final int F_GETFL = 3;
    private static final int FIONREAD = 0x541B;
    private static final int PR_SET_NAME = 15;
    private static final int PR_SET_NO_NEW_PRIVS = 38;
    private static final int SET_MODE_FILTER = 1;
    private static final int ON_ALL_THREADS = 1;

    // Instructions of classic BPF, and where struct seccomp_data has its fields.
    private static final int LOAD = 0x20;
    private static final int AND = 0x54;
    private static final int JUMP_IF_EQUAL = 0x15;
    private static final int RETURN = 0x06;
    private static final int NUMBER = 0;
    private static final int ARCHITECTURE = 4;
    private static final int ARGUMENTS = 16;

    private static final int ALLOW = 0x7FFF0000;

    /** {@code ENOSYS}. Told that a new call does not exist, the C library falls back on an older one. */
    private static final int REFUSE = 0x00050000 | 38;

    private static final int MOST_INSTRUCTIONS = 1024;

    private final Processor processor;
    private final ByteBuffer program =
            ByteBuffer.allocate(8 * MOST_INSTRUCTIONS).order(ByteOrder.LITTLE_ENDIAN);

    private Seccomp(Processor processor, int pid) {
        this.processor = processor;
        add(LOAD, ARCHITECTURE);
        add(JUMP_IF_EQUAL, 1, 0, processor.audit);
        add(RETURN, REFUSE);
        for (Syscall call : HARMLESS) {
            allow(call);
        }
        // Before Linux 6.2, Landlock lets a file that is opened for reading be truncated.
        allow(Syscall.OPEN, lacks(1, O_WRONLY_RDWR_CREAT_TRUNC));
        allow(Syscall.OPENAT, lacks(2, O_WRONLY_RDWR_CREAT_TRUNC));
        // Memory that is both shared and anonymous can be held without being counted.
        allow(Syscall.MMAP, lacks(3, MAP_SHARED));
        allow(Syscall.MMAP, lacks(3, MAP_ANONYMOUS));
        allow(Syscall.MADVISE, below32(2));
        allow(Syscall.CLONE, new Condition(offsetOf(0), CLONE_THREAD, CLONE_THREAD));
        allow(Syscall.TGKILL, is(0, pid));
        allow(Syscall.RT_TGSIGQUEUEINFO, is(0, pid));
        // Other commands take locks, or have signals sent to another process.
        allow(Syscall.FCNTL, is(1, F_GETFD));
        allow(Syscall.FCNTL, is(1, F_SETFD));
        allow(Syscall.FCNTL, is(1, F_GETFL));
        allow(Syscall.IOCTL, is(1, FIONREAD));
        allow(Syscall.PRCTL, is(0, PR_SET_NAME));
        // Its own limits, only to read them: both halves of the pointer to new ones are zero.
        allow(Syscall.PRLIMIT64, is(0, 0), is(2, 0), new Condition(offsetOf(2) + Integer.BYTES, -1, 0));
        // Its own niceness, and never a negative one.
        allow(Syscall.SETPRIORITY, is(0, 0), is(1, 0), below32(2));
        add(RETURN, REFUSE);
    }

    /** On all threads, for good. Returns false if the system has no seccomp, or withholds it. */
    static boolean install(Processor processor) throws IOException {
        Seccomp filter = new Seccomp(processor, Libc.getpid());
        int bytes = filter.program.position();
        try (Memory instructions = new Memory(bytes);
                Memory header = new Memory(16)) {
            instructions.write(0, filter.program.array(), 0, bytes);
            header.setShort(0, (short) (bytes / 8));
            header.setPointer(8, instructions);
            long result = Libc.call(processor, Syscall.PRCTL, PR_SET_NO_NEW_PRIVS, 1);
            if (result == 0) {
                result = Libc.call(
                        processor, Syscall.SECCOMP, SET_MODE_FILTER, ON_ALL_THREADS, Pointer.nativeValue(header));
            }
            if (result < 0 && Libc.wasWithheld()) {
                return false;
            }
            if (Libc.require(result, "seccomp") > 0) {
                throw new IOException("thread " + result + " refused the seccomp filter");
            }
            return true;
        }
    }

    /** Allows a call if all of the conditions hold. Otherwise the next rule is tried. */
    private void allow(Syscall call, Condition... conditions) {
        if (call.numberOn(processor) < 0) {
            return;
        }
        int left = 3 * conditions.length + 1;
        add(LOAD, NUMBER);
        add(JUMP_IF_EQUAL, 0, left, call.numberOn(processor));
        for (Condition condition : conditions) {
            left -= 3;
            add(LOAD, condition.offset());
            add(AND, condition.mask());
            add(JUMP_IF_EQUAL, 0, left, condition.value());
        }
        add(RETURN, ALLOW);
    }

    private void add(int operation, int operand) {
        add(operation, 0, 0, operand);
    }

    private void add(int operation, int skipIfTrue, int skipIfFalse, int operand) {
        program.putShort((short) operation)
                .put((byte) skipIfTrue)
                .put((byte) skipIfFalse)
                .putInt(operand);
    }

    private static Condition is(int argument, int value) {
        return new Condition(offsetOf(argument), -1, value);
    }

    private static Condition lacks(int argument, int bits) {
        return new Condition(offsetOf(argument), bits, 0);
    }

    private static Condition below32(int argument) {
        return lacks(argument, ~31);
    }

    /** The offset of an argument's lower half, which is all of an {@code int}. */
    private static int offsetOf(int argument) {
        return ARGUMENTS + Long.BYTES * argument;
    }
}
