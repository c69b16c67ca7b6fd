package dev.riffle.app.export;

import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.StatusArea;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.document.export.DocumentExport;
import dev.riffle.document.export.ExportSettings;
import dev.riffle.model.Sentences;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import javafx.application.Platform;

/** Exports a tab's pages as images, while the window stays in use. */
public final class Exporter {
    private static final int PROBLEMS_SHOWN = 3;

    private final Map<DocumentPane, Path> lastFolders = new WeakHashMap<>();

    /** Only one export runs at a time. Each waits in a nested event loop, so a second would hold up the first one's result. */
    private boolean running;

    private final WindowContext window;

    public Exporter(WindowContext window) {
        this.window = window;
    }

    public void ask(DocumentPane pane) {
        if (running) {
            pane.status().mention("An export is already running.");
            return;
        }
        window.dialogs()
                .show(
                        pane.overlayDrawing().isPresent() ? "Export the overlay as images" : "Export pages as images",
                        new ExportForm(pane, window.files(), Optional.ofNullable(lastFolders.get(pane)), settings -> {
                                    lastFolders.put(pane, settings.folder());
                                    window.dialogs().close();
                                    running = true;
                                    // In an event of its own, so that the key or click that asked for it is finished
                                    // first.
                                    Platform.runLater(new Run(pane, settings));
                                })
                                .node());
    }

    private final class Run implements Runnable {
        private final StatusArea status;
        private final Path folder;
        private final DocumentExport export;

        private final List<String> firstProblems = new ArrayList<>();
        private int problems;

        Run(DocumentPane pane, ExportSettings settings) {
            status = pane.status();
            folder = settings.folder();
            export = new DocumentExport(pane.document().context(), settings, pane.overlayDrawing(), this::failed);
        }

        @Override
        public void run() {
            try {
                report(export.run());
            } catch (InterruptedException exiting) {
                Thread.currentThread().interrupt();
            } finally {
                running = false;
            }
        }

        private void failed(String problem) {
            if (problems++ < PROBLEMS_SHOWN) {
                firstProblems.add(Sentences.of(problem));
            }
        }

        private void report(int images) {
            String result = (export.wasStopped() ? "Stopped after exporting " : "Exported ")
                    + Sentences.count(images, "page") + " to " + folder;
            if (problems == 0) {
                status.mention(result);
            } else {
                String more = problems > PROBLEMS_SHOWN ? "\n" + (problems - PROBLEMS_SHOWN) + " more failed." : "";
                status.say(result + "\n" + String.join("\n", firstProblems) + more);
            }
        }
    }
}
