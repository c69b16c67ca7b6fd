package dev.riffle.app;

import static dev.riffle.testing.Conditions.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.text.Query;
import dev.riffle.testing.Fx;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A benchmark inside a headless window. It is no test, and runs only by name: see {@code bench/inside}. */
abstract class BenchFixture extends WindowFixture {
    static final Path MANUAL = Path.of(System.getProperty("bench.file", "fullrefman.pdf"));

    void openManual() {
        startOpening(MANUAL);
        awaitRest();
    }

    double search(String text) {
        long start = System.nanoTime();
        Fx.run(() -> document().search().find(new Query(text, Set.of()), 0));
        poll(() -> document().search().results().pagesLeft() == 0);
        return (System.nanoTime() - start) / 1e6;
    }

    void press(KeyCode key) {
        pageView().fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false));
    }

    /** The processor time of all that the JavaFX thread does from one frame to the next, replies included, in ms. */
    List<Double> framesWhile(int count, Runnable each) {
        List<Double> millis = new CopyOnWriteArrayList<>();
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long[] last = {0};
        Fx.run(() -> stage.getScene().addPostLayoutPulseListener(() -> {
            long now = threads.getCurrentThreadCpuTime();
            if (last[0] > 0) {
                millis.add((now - last[0]) / 1e6);
            }
            last[0] = now;
        }));
        for (int frame = 0; frame < count; frame++) {
            Fx.run(each);
            Fx.nextFrame(stage.getScene());
        }
        return List.copyOf(millis);
    }

    /** Unlike {@link #onScreen}, it forces no layout and tries every 5 ms, since both are part of the measurement. */
    static void poll(Callable<Boolean> condition) {
        eventually(5, () -> assertThat(Fx.get(condition)).isTrue());
    }

    static double percentile(List<Double> values, double share) {
        return values.stream().sorted().toList().get((int) Math.ceil(share * values.size()) - 1);
    }

    static void report(String what, double value) {
        System.out.printf(Locale.ROOT, "| %s | %.1f |%n", what, value);
    }
}
