package dev.riffle.worker.sandbox;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/**
 * Puts all of this process's threads under a Landlock ruleset. A thread can restrict only itself, and one that stayed
 * free would free them all, since they share their memory. So each is sent a signal whose handler restricts it, as the C
 * library does for {@code setuid}. Later threads inherit the restriction.
 */
final class EveryThread {
    private static final File THREADS = new File("/proc/self/task");

    /** A real-time signal that neither the C library nor Java uses. */
    private static final int SIGNAL = 50;

    private static final int SA_SIGINFO_RESTART = 0x4 | 0x10000000;
    private static final int SI_QUEUE = -1;
    private static final int PROT_READ_WRITE = 0x1 | 0x2;
    private static final int PROT_READ_EXEC = 0x1 | 0x4;
    private static final int MAP_PRIVATE_ANONYMOUS = 0x2 | 0x20;

    // The sizes of struct sigaction and siginfo_t, and where they have their fields.
    private static final int ACTION_BYTES = 152;
    private static final int ACTION_FLAGS = 136;
    private static final int INFO_BYTES = 128;
    private static final int INFO_CODE = 8;
    private static final int INFO_POINTER = 24;

    /**
     * Waits are counted rather than timed, so that suspending the machine causes no timeout. They add up to ten seconds
     * or more.
     */
    private static final int MOST_WAITS = 200_000;

    private static final long WAIT_NANOS = 50_000;

    private final Processor processor;
    private final int ruleset;

    private EveryThread(Processor processor, int ruleset) {
        this.processor = processor;
        this.ruleset = ruleset;
    }

    /** Threads can be listed only if {@code /proc} belongs to this process's PID namespace. */
    static boolean canBeListed(Processor processor) {
        return new File(THREADS, Long.toString(Libc.call(processor, Syscall.GETTID))).exists();
    }

    static void restrict(Processor processor, int ruleset) throws IOException {
        EveryThread threads = new EveryThread(processor, ruleset);
        threads.installHandler();
        Set<String> done = new HashSet<>(Set.of(Long.toString(Libc.call(processor, Syscall.GETTID))));
        // A thread that was still unrestricted may have started another.
        for (List<String> free = listBeyond(done); !free.isEmpty(); free = listBeyond(done)) {
            threads.restrictOthers(free);
            done.addAll(free);
        }
        // The calling thread comes last, since it cannot list the threads once it is restricted.
        Libc.require(Libc.call(processor, Syscall.LANDLOCK_RESTRICT_SELF, ruleset), "Landlock");
    }

    private static List<String> listBeyond(Set<String> known) throws IOException {
        String[] all = THREADS.list();
        if (all == null) {
            throw new IOException("its threads cannot be listed");
        }
        List<String> others = new ArrayList<>(List.of(all));
        others.removeAll(known);
        return others;
    }

    private void installHandler() throws IOException {
        byte[] code = processor.restrictingHandler();
        long page = Libc.require(Libc.mmap(0, code.length, PROT_READ_WRITE, MAP_PRIVATE_ANONYMOUS, -1, 0), "mmap");
        new Pointer(page).write(0, code, 0, code.length);
        Libc.require(Libc.mprotect(page, code.length, PROT_READ_EXEC), "mprotect");
        try (Memory action = new Memory(ACTION_BYTES)) {
            action.clear();
            action.setLong(0, page);
            action.setInt(ACTION_FLAGS, SA_SIGINFO_RESTART);
            Libc.require(Libc.sigaction(SIGNAL, action, 0), "sigaction");
        }
    }

    /** Each thread gets a slot of memory, in which the handler finds the ruleset and leaves its result. */
    private void restrictOthers(List<String> threads) throws IOException {
        // Never freed, since a thread that has timed out may still write to its slot.
        Pointer slots = new Pointer(Native.malloc((long) threads.size() * Long.BYTES));
        for (int at = 0; at < threads.size(); at++) {
            signal(threads.get(at), slots.share((long) at * Long.BYTES));
        }
        for (int at = 0; at < threads.size(); at++) {
            await(threads.get(at), slots.share((long) at * Long.BYTES));
        }
    }

    private void signal(String thread, Pointer slot) {
        slot.setLong(0, ruleset);
        try (Memory info = new Memory(INFO_BYTES)) {
            info.clear();
            info.setInt(INFO_CODE, SI_QUEUE);
            info.setPointer(INFO_POINTER, slot);
            // It fails if the thread has ended, which waiting for it finds out.
            var unused = Libc.call(
                    processor,
                    Syscall.RT_TGSIGQUEUEINFO,
                    Libc.getpid(),
                    Long.parseLong(thread),
                    SIGNAL,
                    Pointer.nativeValue(info));
        }
    }

    private void await(String thread, Pointer slot) throws IOException {
        for (int waits = 0; slot.getLong(0) == ruleset && waits < MOST_WAITS; waits++) {
            if (!new File(THREADS, thread).exists()) {
                return;
            }
            LockSupport.parkNanos(WAIT_NANOS);
        }
        long result = slot.getLong(0);
        if (result != 0) {
            throw new IOException(
                    "thread " + thread + (result < 0 ? " failed with error " + -result : " did not answer"));
        }
    }
}
