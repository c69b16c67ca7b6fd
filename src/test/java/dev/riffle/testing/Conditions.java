package dev.riffle.testing;

import dev.riffle.document.Document;
import dev.riffle.document.state.Milestone;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;

/** Waiting on conditions. The limit only keeps a broken test from hanging, and measures nothing. */
public final class Conditions {
    public static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("riffle.patience", 40));

    /** Each try takes processor time from the engines that are waited for, so a long wait tries less often. */
    private static final long LONGEST_PAUSE_MILLIS = 20;

    private Conditions() {}

    public static void eventually(ThrowingRunnable assertion) {
        eventually(LONGEST_PAUSE_MILLIS, assertion);
    }

    public static void eventually(long longestPauseMillis, ThrowingRunnable assertion) {
        Awaitility.await()
                .atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval((polls, last) -> Duration.ofMillis(Math.min(5L * polls, longestPauseMillis)))
                .pollInSameThread()
                .dontCatchUncaughtExceptions()
                .untilAsserted(assertion);
    }

    /** Any thread may call it. */
    public static CompletableFuture<Boolean> reaching(Document document, Milestone milestone) {
        CompletableFuture<Boolean> reached = new CompletableFuture<>();
        document.context().mailbox().post(() -> document.when(milestone, () -> reached.complete(true)));
        return reached;
    }
}
