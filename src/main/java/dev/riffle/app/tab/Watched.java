package dev.riffle.app.tab;

import dev.riffle.model.Progress;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives a gauge to background work that starts and ends by itself, once it has gone on long enough to notice. */
final class Watched implements Runnable {
    private static final Duration NOTICEABLE = Duration.ofMillis(400);

    private final StatusArea status;
    private final String doing;
    private final Supplier<Optional<Progress>> progress;
    private final Runnable stop;
    private StatusArea.@Nullable Gauge gauge;

    Watched(StatusArea status, String doing, Supplier<Optional<Progress>> progress, Runnable stop) {
        this.status = status;
        this.doing = doing;
        this.progress = progress;
        this.stop = stop;
    }

    /** Looks at the work again. */
    @Override
    public void run() {
        Optional<Progress> now = progress.get().filter(so -> so.elapsed().compareTo(NOTICEABLE) > 0);
        if (now.isPresent()) {
            gauge = gauge == null ? status.newGauge(doing, stop).losingNothing() : gauge;
            gauge.show(now.get());
        } else if (gauge != null) {
            gauge.close();
            gauge = null;
        }
    }
}
