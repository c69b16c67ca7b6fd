package dev.riffle.system;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;

/** What is done when the program ends, also by a signal. Java's own hooks run side by side, and these must not. Safe on any thread. */
public final class AtExit {
    private static final Deque<Runnable> STEPS = new ConcurrentLinkedDeque<>();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> STEPS.forEach(Runnable::run)));
    }

    private AtExit() {}

    public static void first(Runnable step) {
        STEPS.addFirst(step);
    }

    public static void last(Runnable step) {
        STEPS.addLast(step);
    }
}
