package dev.riffle.app;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.bars.PipelinePanel;
import dev.riffle.app.find.FilesPane;
import dev.riffle.app.open.FileChoosers;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.Tabs;
import dev.riffle.async.UiLoop;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;

/** The right side of a window, which has the search of many files, the pipeline panel, or nothing. */
final class SidePanel {
    // In layout pixels.
    private static final double NARROWEST = 230;
    private static final double WIDEST = 360;

    private final BorderPane frame;
    private final Tabs tabs;
    private final Supplier<FilesPane> newFiles;
    private @Nullable FilesPane files;

    SidePanel(BorderPane frame, Tabs tabs, Function<Path, DocumentPane> open, FileChoosers choosers, UiLoop ui) {
        this.frame = frame;
        this.tabs = tabs;
        newFiles = () -> new FilesPane(tabs, open, choosers::chooseFolder, ui, () -> show(null));
    }

    void defineAll(Commands commands) {
        commands.on(
                Action.PIPELINE,
                () -> show(frame.getRight() instanceof PipelinePanel ? null : new PipelinePanel(tabs)));
        commands.on(Action.FIND_IN_FILES, () -> {
            if (files == null) {
                files = newFiles.get();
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
        tabs.current().ifPresent(DocumentPane::resumeFocus);
    }
}
