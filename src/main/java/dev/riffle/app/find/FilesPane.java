package dev.riffle.app.find;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.tab.DocumentPane;
import dev.riffle.app.tab.QueryField;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.document.state.Milestone;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.Sentences;
import dev.riffle.model.text.Query;
import dev.riffle.system.PdfFolders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The panel that searches all tabs, or a folder and those beneath it. A click on a hit opens its file there. */
public final class FilesPane extends VBox {
    /** The files to search, and the folders that could not be looked into, with the reason for each. */
    private record Listing(List<Path> files, Map<Path, String> unreadable) {}

    private final WindowContext window;
    private final BackgroundQueue listing;
    private final QueryField typed = new QueryField("Find in files", () -> {});
    private final ToggleButton inTabs = new ToggleButton("Open tabs");
    private final ToggleButton inFolder = new ToggleButton("A folder…");
    private final Button go = new Button();
    private final Label status = new Label();
    private Optional<Path> folder = Optional.empty();
    private @Nullable FileHits running;
    private @Nullable FilesRun run;
    private int total;
    private CompletableFuture<?> ended = CompletableFuture.completedFuture(true);

    public FilesPane(WindowContext window, Runnable close) {
        this.window = window;
        listing = new BackgroundQueue("folders", 2, window.ui());
        Button cross = Commands.closeButton("Close this panel", Action.FIND_IN_FILES.keyText(), close);
        HBox.setHgrow(typed.field(), Priority.ALWAYS);
        typed.field().setOnAction(event -> search());
        go.setOnAction(event -> {
            if (!stop()) {
                search();
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                if (!stop()) {
                    close.run();
                }
            }
        });
        go.setMinWidth(USE_PREF_SIZE);
        inTabs.setMinWidth(USE_PREF_SIZE);
        inTabs.setOnAction(event -> searchIn(Optional.empty()));
        inFolder.setMnemonicParsing(false);
        inFolder.setOnAction(event -> window.files()
                .chooseFolder("Choose a folder")
                .ifPresentOrElse(chosen -> searchIn(Optional.of(chosen)), this::showControls));
        status.getStyleClass().add("facts");
        status.setWrapText(true);
        status.setMinHeight(USE_PREF_SIZE);
        getStyleClass().addAll("list-pane", "files-pane");
        getChildren()
                .add(new VBox(
                        new HBox(typed.field(), go, cross), typed.switches(), new HBox(inTabs, inFolder), status));
        showControls();
    }

    /** Takes the keyboard, and searches for what the tab in front is searching for, if anything. */
    public void enter() {
        window.tabs()
                .current()
                .map(pane -> pane.document().search().results().query())
                .filter(query -> !query.isEmpty())
                .ifPresent(query -> {
                    typed.show(query);
                    search();
                });
        applyCss();
        typed.field().requestFocus();
        typed.field().selectAll();
    }

    public void searchIn(Optional<Path> other) {
        folder = other;
        search();
        typed.field().requestFocus();
    }

    /** Returns whether a search was running. What it has found stays. */
    @CanIgnoreReturnValue
    public boolean stop() {
        FileHits stopped = running;
        if (stopped != null) {
            status.setText("Stopped after " + Sentences.count(stopped.filesSearched(), "file") + ". "
                    + stopped.describe() + " so far.");
            end();
        }
        return stopped != null;
    }

    /** Completes when no engine of any search is left. */
    public CompletableFuture<?> close() {
        stop();
        return ended;
    }

    private void search() {
        end();
        Query query = typed.query();
        getChildren().remove(1, getChildren().size());
        status.setText(typed.mistake());
        if (query.isEmpty()) {
            return;
        }
        FileHits hits = new FileHits(this::showProgress, row -> show(row, query), this::bringUp);
        running = hits;
        setVgrow(hits, Priority.ALWAYS);
        getChildren().add(hits);
        status.setText("Looking for files…");
        showControls();
        List<Path> inTheTabs =
                window.tabs().all().stream().map(pane -> pane.document().file()).toList();
        Optional<Path> where = folder;
        listing.run(
                () -> where.isPresent() ? list(where.get()) : new Listing(inTheTabs, Map.of()),
                found -> {
                    if (hits.equals(running)) {
                        start(found, query, hits);
                    }
                },
                reason -> {
                    if (hits.equals(running)) {
                        end();
                        status.setText("The folder could not be searched: " + reason + ".");
                    }
                });
    }

    private static Listing list(Path where) throws IOException {
        Map<Path, String> unreadable = new LinkedHashMap<>();
        return new Listing(PdfFolders.list(where, unreadable::put), unreadable);
    }

    private void start(Listing found, Query query, FileHits hits) {
        total = found.files().size() + found.unreadable().size();
        found.unreadable().forEach((inner, reason) -> {
            hits.problem(inner, reason);
            hits.searched(inner, 0);
        });
        if (!found.files().isEmpty()) {
            run = new FilesRun(found.files(), query, window.tabs(), window.ui(), hits);
            run.start();
        }
        showProgress();
    }

    private void showProgress() {
        FileHits hits = running;
        if (hits != null && hits.filesSearched() < total) {
            status.setText("Searching file " + (hits.filesSearched() + 1) + " of " + total + "…");
        } else if (hits != null) {
            status.setText(
                    total == 0
                            ? "There is no PDF to search."
                            : Sentences.count(total, "file") + " searched. " + hits.describe() + ".");
            end();
        }
    }

    private void show(FileHits.OfHit row, Query query) {
        DocumentPane pane = bringUp(row.file());
        pane.document().when(Milestone.OPENED, () -> pane.findBar().show(query, row.hit()));
    }

    @CanIgnoreReturnValue
    private DocumentPane bringUp(Path file) {
        DocumentPane pane = window.open(file);
        pane.showOverview(false);
        return pane;
    }

    private void end() {
        if (run != null) {
            ended = CompletableFuture.allOf(ended, run.end());
        }
        run = null;
        running = null;
        showControls();
    }

    private void showControls() {
        go.setText(running == null ? "Search" : "Stop");
        inTabs.setSelected(folder.isEmpty());
        inFolder.setSelected(folder.isPresent());
        inFolder.setText(folder.map(chosen -> "Folder: " + Sentences.oneLine(OpenFile.nameOf(chosen)))
                .orElse("A folder…"));
    }
}
