package dev.riffle.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GrowthTest {
    private static final long MIB = 1 << 20;
    private static final long CAP = 1024 * MIB;

    private final Growth growth = new Growth(30 * MIB);

    @Test
    void aFileThatDoesNotGrowStaysOpen() {
        assertThat(reopenings(0, 5000, page -> 40 * MIB)).isEmpty();
    }

    @Test
    void lightPagesAreNoReasonToReopen() {
        assertThat(reopenings(0, 10_000, page -> 30 * MIB + page * MIB / 100)).isEmpty();
    }

    @Test
    void scansAreReopenedAtASteadyPaceThoughTheProcessKeepsItsMemory() {
        assertThat(reopenings(0, 1000, page -> 30 * MIB + Math.min(page, 300) * MIB / 16))
                .containsExactly(261, 523, 785);
    }

    @Test
    void colourScansAreReopenedOftenEvenIfThatWasOnceSlow() {
        assertThat(reopenings(0, 30, page -> 30 * MIB + page * MIB)).hasSize(1);
        growth.reopenedIn(Duration.ofMillis(40));

        assertThat(reopenings(30, 100, page -> 60 * MIB)).hasSizeGreaterThan(3);
    }

    @Test
    void farIntoALongFileReopeningIsRareSinceThePagesMustBeFoundAgain() {
        assertThat(reopenings(100_000, 10_000, page -> page < 100_010 ? 30 * MIB : 100 * MIB))
                .isEmpty();
    }

    @Test
    void aFileThatIsSlowToOpenIsReopenedRarely() {
        assertThat(reopenings(0, 20, page -> page < 10 ? 30 * MIB : 100 * MIB)).hasSize(1);

        growth.reopenedIn(Duration.ofSeconds(1));

        assertThat(reopenings(20, 5000, page -> 100 * MIB)).isEmpty();
    }

    @Test
    void aProcessThatHasGrownMuchIsReplaced() {
        assertThat(growth.beforePage(0, 300 * MIB, CAP)).isEqualTo(Growth.Remedy.REPLACE_PROCESS);
    }

    private List<Integer> reopenings(int first, int count, IntToLongFunction bytes) {
        return IntStream.range(first, first + count)
                .filter(page -> growth.beforePage(page, bytes.applyAsLong(page), CAP) == Growth.Remedy.REOPEN_FILE)
                .boxed()
                .toList();
    }
}
