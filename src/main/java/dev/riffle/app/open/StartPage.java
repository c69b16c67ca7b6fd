package dev.riffle.app.open;

import static java.util.Objects.requireNonNull;

import dev.riffle.app.actions.Action;
import dev.riffle.app.dialogs.Card;
import dev.riffle.app.tab.WindowContext;
import dev.riffle.document.export.Covers;
import dev.riffle.document.recovery.Journals;
import dev.riffle.model.Fault;
import dev.riffle.model.Pixels;
import dev.riffle.view.Buttons;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What an empty window shows: how to open a file, and the recent ones with their covers. Those with unsaved edits come first. */
public final class StartPage {
    private static final int MOST_FILES = 8;

    /** In layout pixels. With less room there is one column. */
    private static final double ROOM_FOR_TWO = 720;

    private final WindowContext window;
    private final Journals journals;

    /** Those of the page that is shown, or was last. */
    private Optional<Covers> covers = Optional.empty();

    private boolean isClosed;

    public StartPage(WindowContext window, Journals journals) {
        this.window = window;
        this.journals = journals;
    }

    /** A new one, which draws covers for as long as it is shown. */
    public Node create() {
        GridPane files = new GridPane();
        files.getStyleClass().add("recent-files");
        VBox column = new VBox(
                new Card(
                        Feather.BOOK_OPEN,
                        "Open a PDF",
                        "You can also drop files here.",
                        Buttons.row(
                                Buttons.primary(
                                        Action.OPEN.title,
                                        () -> window.commands().run(Action.OPEN)),
                                Buttons.plain(
                                        Action.COMBINE.title,
                                        () -> window.commands().run(Action.COMBINE)))),
                files);
        ScrollPane page = new ScrollPane(column);
        page.getStyleClass().add("start-page");
        page.setFitToWidth(true);
        page.setFitToHeight(true);
        column.setMinHeight(Region.USE_PREF_SIZE);
        page.sceneProperty().subscribe((before, now) -> {
            if (now == null) {
                covers.ifPresent(Covers::stop);
            }
        });
        window.background()
                .run(journals::waiting, waiting -> list(waiting, files, page), reason -> list(List.of(), files, page));
        return page;
    }

    /** Completes when no engine of its own is left. */
    public CompletableFuture<?> close() {
        isClosed = true;
        return covers.<CompletableFuture<?>>map(Covers::stop).orElse(CompletableFuture.completedFuture(true));
    }

    private void list(List<Path> unsaved, GridPane grid, Region page) {
        Map<Path, RecentFile> rows = new LinkedHashMap<>();
        Stream.concat(unsaved.stream(), window.preferences().recent().stream().map(recent -> Path.of(recent.path())))
                .distinct()
                .limit(Math.max(MOST_FILES, unsaved.size()))
                .forEach(file -> rows.put(
                        file,
                        new RecentFile(
                                file,
                                window.preferences().recent(file),
                                unsaved.contains(file),
                                () -> window.open(file))));
        if (rows.isEmpty() || page.getScene() == null || isClosed) {
            return;
        }
        Label heading = new Label("Recent files");
        heading.getStyleClass().add("heading");
        grid.add(heading, 0, 0);
        grid.getChildren().addAll(rows.values());
        page.widthProperty().subscribe(width -> {
            int columns = width.doubleValue() < ROOM_FOR_TWO || rows.size() == 1 ? 1 : 2;
            for (int at = 0; at < rows.size(); at++) {
                GridPane.setConstraints(grid.getChildren().get(at + 1), at % columns, 1 + at / columns);
            }
        });
        draw(rows, page.getScene().getWindow().getRenderScaleX());
    }

    private void draw(Map<Path, RecentFile> rows, double scale) {
        covers.ifPresent(Covers::stop);
        covers = Optional.of(new Covers(
                List.copyOf(rows.keySet()), (int) (RecentFile.SIDE * scale), window.ui(), new Covers.Listener() {
                    @Override
                    public void drawn(Path file, Pixels cover, int pageCount) {
                        requireNonNull(rows.get(file)).show(cover, pageCount, scale);
                    }

                    @Override
                    public void failed(Path file, Fault fault) {
                        requireNonNull(rows.get(file)).show(fault);
                    }
                }));
    }
}
