package dev.riffle.worker;

import com.sun.jna.NativeLibrary;
import dev.riffle.model.Priority;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;

/**
 * Runs each call at its own priority. Linux keeps a niceness for each thread and never lets it fall again, so there is a thread for each.
 * Only one runs at a time, which is all that PDFium asks. On other systems every call has the same priority.
 */
final class PriorityThreads {
    /** PDFium recurses as deeply as a file nests. Untouched stack costs nothing. */
    static final long STACK_BYTES = 32L << 20;

    private final Map<Priority, Executor> threads = new EnumMap<>(Priority.class);

    /** Returns when the work has ended. What it throws ends the engine. */
    void run(Priority priority, Runnable work) {
        if (priority == Priority.FULL || !com.sun.jna.Platform.isLinux()) {
            work.run();
            return;
        }
        Semaphore ended = new Semaphore(0);
        threads.computeIfAbsent(priority, PriorityThreads::start).execute(() -> {
            work.run();
            ended.release();
        });
        ended.acquireUninterruptibly();
    }

    private static Executor start(Priority priority) {
        Executor thread = Executors.newSingleThreadExecutor(loop -> new Thread(null, loop, "pdfium", STACK_BYTES));
        thread.execute(
                () -> NativeLibrary.getProcess().getFunction("nice").invokeInt(new Object[] {priority.niceness()}));
        return thread;
    }
}
