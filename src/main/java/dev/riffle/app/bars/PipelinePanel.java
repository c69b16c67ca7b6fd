package dev.riffle.app.bars;

import dev.riffle.app.dialogs.FactTable;
import dev.riffle.app.tab.Tabs;
import dev.riffle.jobs.JobTrace;
import dev.riffle.jobs.PipelineReport;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** Shows the current document's pipeline at work. It exists, and asks for reports, only while it is in the window. */
public final class PipelinePanel extends ScrollPane {
    private static final javafx.util.Duration REFRESH = javafx.util.Duration.millis(200);

    private final Tabs tabs;
    private final FactTable queues = new FactTable("Queued");
    private final FactTable workers = new FactTable("Workers");
    private final FactTable outcomes = new FactTable("Outcomes");
    private final FactTable latency = new FactTable("Cancellation time");
    private final FactTable memory = new FactTable("Memory");
    private final JobTimeline timeline = new JobTimeline();

    public PipelinePanel(Tabs tabs) {
        this.tabs = tabs;
        getStyleClass().add("pipeline-panel");
        setAccessibleText("Pipeline");
        setContent(new VBox(timeline, workers, queues, outcomes, latency, memory));
        setFitToWidth(true);
        setFocusTraversable(false);

        Timeline clock = new Timeline(new KeyFrame(REFRESH, event -> refresh()));
        clock.setCycleCount(Animation.INDEFINITE);
        sceneProperty().subscribe(scene -> {
            if (scene == null) {
                clock.stop();
            } else {
                refresh();
                clock.play();
            }
        });
    }

    private void refresh() {
        getContent().setVisible(tabs.current().isPresent());
        tabs.current().map(pane -> pane.document().report()).ifPresent(this::show);
    }

    private void show(PipelineReport report) {
        timeline.show(report);
        queues.show(rows(
                report.queued().entrySet(),
                lane -> lane.getKey().name().toLowerCase(Locale.ROOT),
                Map.Entry::getValue));
        workers.show(rows(
                report.workers(),
                PipelineReport.WorkerReport::name,
                worker -> worker.job().map(PipelinePanel::describe).orElse("idle")));
        outcomes.show(rows(report.results().entrySet(), Map.Entry::getKey, Map.Entry::getValue));
        latency.show(latencies(report));
        Map<String, String> bytes =
                rows(report.workers(), PipelineReport.WorkerReport::name, worker -> mebibytes(worker.memoryBytes()));
        bytes.put("cache", mebibytes(report.cacheBytes()));
        memory.show(bytes);
    }

    private static Map<String, String> latencies(PipelineReport report) {
        List<Duration> sorted = report.recent().stream()
                .map(JobTrace::cancelLatency)
                .filter(time -> !time.isZero())
                .sorted()
                .toList();
        Map<String, String> rows = new LinkedHashMap<>();
        if (!sorted.isEmpty()) {
            rows.put("median", sorted.get(sorted.size() / 2).toMillis() + " ms");
            rows.put("longest", sorted.get(sorted.size() - 1).toMillis() + " ms");
        }
        return rows;
    }

    private static <T> Map<String, String> rows(Collection<T> items, Function<T, String> name, Function<T, ?> value) {
        Map<String, String> rows = new LinkedHashMap<>();
        items.forEach(item -> rows.put(name.apply(item), value.apply(item).toString()));
        return rows;
    }

    private static String describe(JobTrace job) {
        return job.describe() + ", " + job.duration().toMillis() + " ms";
    }

    private static String mebibytes(long bytes) {
        return (bytes >> 20) + " MiB";
    }
}
