package dev.riffle.app.tab;

import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** A window's open files, and which of them is in front. */
public final class Tabs {
    private final ObservableList<DocumentTab> all = FXCollections.observableArrayList();
    private final ObjectProperty<@Nullable DocumentTab> current = new SimpleObjectProperty<>();

    private final ObservableValue<Boolean> reading = current.flatMap(DocumentTab::pagesProperty)
            .map(pages -> pages.count() > 0)
            .orElse(false);
    private final Consumer<DocumentTab> onClosing;

    /** Documents that are still ending their engines. */
    private CompletableFuture<?> closing = CompletableFuture.completedFuture(true);

    public Tabs(Consumer<DocumentTab> onClosing) {
        this.onClosing = onClosing;
    }

    /** Whether the tab in front has pages. */
    public ObservableValue<Boolean> reading() {
        return reading;
    }

    public ObservableList<DocumentTab> all() {
        return all;
    }

    public ObjectProperty<@Nullable DocumentTab> currentProperty() {
        return current;
    }

    public Optional<DocumentTab> current() {
        return Optional.ofNullable(current.get());
    }

    /** Defines an action that applies to the tab in front, and only once that has pages. */
    public void on(Commands commands, Action action, Consumer<DocumentTab> run) {
        commands.on(action, reading::getValue, () -> current().ifPresent(run));
    }

    public Optional<DocumentTab> showing(Path file) {
        Path wanted = file.toAbsolutePath().normalize();
        return all.stream()
                .filter(tab ->
                        tab.document().file().toAbsolutePath().normalize().equals(wanted))
                .findFirst();
    }

    public void step(int by) {
        current().ifPresent(tab -> current.set(all.get(Math.floorMod(all.indexOf(tab) + by, all.size()))));
    }

    public void close(DocumentTab tab) {
        int at = all.indexOf(tab);
        if (at < 0) {
            return;
        }
        onClosing.accept(tab);
        if (tab.equals(current.get())) {
            current.set(all.size() == 1 ? null : all.get(at + 1 < all.size() ? at + 1 : at - 1));
        }
        all.remove(tab);

        closing = CompletableFuture.allOf(closing, tab.document().close());
    }

    /** Completes when no engine of any tab is left. */
    public CompletableFuture<?> closeAll() {
        // The one in front goes last, so that no other starts to open, and so that it is the most recent file.
        all.stream()
                .sorted(Comparator.comparing(tab -> tab.equals(current.get())))
                .toList()
                .forEach(this::close);
        return closing;
    }
}
