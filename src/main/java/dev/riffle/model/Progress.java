package dev.riffle.model;

import java.time.Duration;
import java.util.Locale;

/** How far bulk work has got. */
public record Progress(long done, long total, Duration elapsed) {
    /** No time is estimated before this, since the pace would mostly measure the start of the engines. */
    private static final Duration WARM_UP = Duration.ofMillis(700);

    public double fraction() {
        return total == 0 ? 0 : (double) done / total;
    }

    /** "12 of 2,415 pages". */
    public String count() {
        return String.format(Locale.ENGLISH, "%,d of %s", done, Sentences.count(total, "page"));
    }

    /** "12 of 2,415 pages, about 40 s left". */
    public String describe() {
        String count = count();
        if (done == 0 || done >= total || elapsed.compareTo(WARM_UP) < 0) {
            return count;
        }
        long seconds = elapsed.multipliedBy(total - done).dividedBy(done).toSeconds() + 1;
        return count + ", about " + (seconds < 100 ? seconds + " s" : Math.round(seconds / 60.0) + " min") + " left";
    }
}
