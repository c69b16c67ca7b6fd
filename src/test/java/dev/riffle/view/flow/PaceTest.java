package dev.riffle.view.flow;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PaceTest {
    private static final long MILLISECOND = 1_000_000;

    private final Pace pace = new Pace();
    private long now;

    @Test
    void readingPageByPageDrawsTwoScreensAhead() {
        turnScreens(20, 1000);

        assertThat(pace.screensAhead()).isEqualTo(2);
        assertThat(pace.isFast()).isFalse();
    }

    @Test
    void aHeldKeyDrawsFurtherAheadUpToALimit() {
        turnScreens(20, 70);
        assertThat(pace.screensAhead()).isBetween(3, 5);

        turnScreens(100, 5);
        assertThat(pace.screensAhead()).isEqualTo(6);
    }

    @Test
    void aPauseEndsTheHurry() {
        turnScreens(20, 33);

        pace.moved(0, now + 1000 * MILLISECOND);

        assertThat(pace.isFast()).isFalse();
    }

    private void turnScreens(int count, int everyMillis) {
        for (int turn = 0; turn < count; turn++) {
            now += everyMillis * MILLISECOND;
            pace.moved(1, now);
        }
    }
}
