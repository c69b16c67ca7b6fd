package dev.riffle.jobs;

import dev.riffle.async.Lane;
import dev.riffle.engine.MemoryBudget;
import java.util.function.LongSupplier;

/**
 * How many engines there may be on one machine.
 *
 * @param working how many of a document's engines are worth keeping busy at once
 */
public record PoolSize(int working) {
    /** Generously, for one that recognises or draws scans. */
    private static final long ENGINE_BYTES = 160L << 20;

    /** Engines are planned for a quarter of the machine's memory. At half, {@link MemoryBudget} kills the largest. */
    private static final int SHARE_OF_MEMORY = 4;

    /** One for a search beside recognition, and one that only what is visible or awaited may take. */
    private static final int SPARE = 2;

    /** Two writers, and the viewers of two more documents. */
    private static final int FOR_OTHERS = 4;

    /** So that one slow page cannot hold them all. */
    private static final int FEWEST = 2;

    public static final PoolSize HERE = of(Runtime.getRuntime().availableProcessors(), PoolSize::memoryHere);

    public static PoolSize of(int cores, LongSupplier memoryBytes) {
        long affordable = cores <= FEWEST
                ? FEWEST
                : memoryBytes.getAsLong() / SHARE_OF_MEMORY / ENGINE_BYTES - SPARE - FOR_OTHERS;
        return new PoolSize((int) Math.max(FEWEST, Math.min(cores, affordable)));
    }

    /** Asking the system would delay the first page. Java's heap is by default a quarter of the memory, which mostly tells enough. */
    private static long memoryHere() {
        long guessed = 4 * Runtime.getRuntime().maxMemory();
        int cores = Runtime.getRuntime().availableProcessors();
        return of(cores, () -> guessed).working() == cores ? guessed : MemoryBudget.machineBytes();
    }

    /** Without its writers. */
    public int perDocument() {
        return working + SPARE;
    }

    public int perApplication() {
        return perDocument() + FOR_OTHERS;
    }

    /** A job of this rank starts only while fewer of a document's engines are busy. One may be kept free for a visible page. */
    public int limitFor(Rank rank, boolean keepsOneFree) {
        return perDocument() - (rank.lane().isAbove(keepsOneFree ? Lane.HIGH : Lane.NORMAL) ? 0 : 1);
    }
}
