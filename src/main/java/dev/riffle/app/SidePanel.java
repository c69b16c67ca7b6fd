package dev.riffle.app;

import dev.riffle.app.actions.Action;
import dev.riffle.app.bars.PipelinePanel;
import dev.riffle.app.find.FilesPane;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.WindowContext;
import java.util.concurrent.CompletableFuture;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;

/** The right side of a window, which has the search of many files, the pipeline panel, or nothing. */
final class SidePanel {
    // In layout pixels.
    private static final double NARROWEST = 230;
    private static final double WIDEST = 360;

    private final BorderPane frame;

    private @Nullable FilesPane files;
    private final WindowContext window;

    SidePanel(WindowContext window, BorderPane frame) {
        this.window = window;
        this.frame = frame;
    }

    void defineAll() {
        window.commands()
                .on(
                        Action.PIPELINE,
                        () -> show(
                                frame.getRight() instanceof PipelinePanel ? null : new PipelinePanel(window.tabs())));
        window.commands().on(Action.FIND_IN_FILES, () -> {
            if (files == null) {
                files = new FilesPane(window, () -> show(null));
                files.prefWidthProperty()
                        .bind(frame.widthProperty()
                                .map(width -> Math.max(NARROWEST, Math.min(width.doubleValue() / 3, WIDEST))));
            }
            if (files.isFocusWithin()) {
                show(null);
            } else {
                show(files);
                files.enter();
            }
        });
    }

    /** Returns whether there was a search to stop. */
    boolean stopSearch() {
        return files != null && files.stop();
    }

    /** Completes when no engine of a search is left. */
    CompletableFuture<?> close() {
        return files == null ? CompletableFuture.completedFuture(true) : files.close();
    }

    private void show(@Nullable Node panel) {
        if (files != null && !files.equals(panel)) {
            files.stop();
        }
        frame.setRight(panel);
        window.tabs().current().ifPresent(DocumentPane::resumeFocus);
    }
}
