package dev.riffle.app.bars;

import dev.riffle.jobs.JobTrace;
import dev.riffle.jobs.PipelineReport;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** The last seconds of work: a row for each worker, a bar for each job, coloured by its lane or by how it ended. */
final class JobTimeline extends VBox {
    private static final Duration SPAN = Duration.ofSeconds(3);
    private static final double ROW = 16;
    private static final double NAME_WIDTH = 58;
    private static final List<String> LEGEND = List.of("critical", "high", "normal", "low", "cancelled", "failed");

    private final Pane chart = new Pane();
    private List<JobTrace> shown = List.of();
    private double shownWidth;

    JobTimeline() {
        Label heading = new Label("Last " + SPAN.toSeconds() + " seconds of work");
        heading.getStyleClass().add("heading");
        FlowPane legend = new FlowPane();
        LEGEND.forEach(kind -> legend.getChildren().add(new Label(kind, bar(kind, 9, 9))));
        getStyleClass().addAll("fact-table", "timeline");
        getChildren().addAll(heading, chart, legend);
    }

    void show(PipelineReport report) {
        List<JobTrace> jobs = Stream.concat(
                        report.recent().stream(), report.workers().stream().flatMap(worker -> worker.job().stream()))
                .toList();
        if (jobs.equals(shown) && chart.getWidth() == shownWidth) {
            return;
        }
        shown = jobs;
        shownWidth = chart.getWidth();
        List<String> workers =
                jobs.stream().map(JobTrace::worker).distinct().sorted().toList();
        long end = jobs.stream().mapToLong(JobTrace::endedNanos).max().orElse(0);
        long start = end - SPAN.toNanos();
        double perNano = Math.max(0, shownWidth - NAME_WIDTH) / SPAN.toNanos();

        List<Node> nodes = new ArrayList<>();
        for (String worker : workers) {
            Label name = new Label(worker);
            name.relocate(0, workers.indexOf(worker) * ROW);
            nodes.add(name);
        }
        for (JobTrace job : jobs) {
            if (job.endedNanos() > start) {
                double left = Math.max(0, job.startedNanos() - start) * perNano;
                Node bar = bar(kindOf(job), Math.max(1, (job.endedNanos() - start) * perNano - left - 0.5), ROW - 4);
                bar.setManaged(false);
                bar.relocate(NAME_WIDTH + left, workers.indexOf(job.worker()) * ROW + 2);
                nodes.add(bar);
            }
        }
        chart.getChildren().setAll(nodes);
    }

    private static String kindOf(JobTrace job) {
        return switch (job.result()) {
            case JobTrace.DONE, JobTrace.RUNNING -> job.lane().name().toLowerCase(Locale.ROOT);
            case JobTrace.FAILED -> "failed";
            default -> "cancelled";
        };
    }

    private static Node bar(String kind, double width, double height) {
        Rectangle bar = new Rectangle(width, height);
        bar.getStyleClass().add("job-" + kind);
        return bar;
    }
}
