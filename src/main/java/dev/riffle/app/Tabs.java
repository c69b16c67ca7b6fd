package dev.riffle.app;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** A window's open files, and which of them is in front. */
final class Tabs {
    private final ObservableList<DocumentTab> all = FXCollections.observableArrayList();
    private final ObjectProperty<@Nullable DocumentTab> current = new SimpleObjectProperty<>();

    /** Documents that are still ending their engines. */
    private CompletableFuture<?> closing = CompletableFuture.completedFuture(true);

    ObservableList<DocumentTab> all() {
        return all;
    }

    ObjectProperty<@Nullable DocumentTab> currentProperty() {
        return current;
    }

    Optional<DocumentTab> current() {
        return Optional.ofNullable(current.get());
    }

    Optional<DocumentTab> showing(Path file) {
        Path wanted = file.toAbsolutePath().normalize();
        return all.stream()
                .filter(tab ->
                        tab.document().file().toAbsolutePath().normalize().equals(wanted))
                .findFirst();
    }

    void add(DocumentTab tab) {
        all.add(tab);
        current.set(tab);
    }

    void step(int by) {
        current().ifPresent(tab -> current.set(all.get(Math.floorMod(all.indexOf(tab) + by, all.size()))));
    }

    void close(DocumentTab tab) {
        int at = all.indexOf(tab);
        if (tab.equals(current.get())) {
            current.set(all.size() == 1 ? null : all.get(at + 1 < all.size() ? at + 1 : at - 1));
        }
        all.remove(tab);
        tab.dispose();
        closing = CompletableFuture.allOf(closing, tab.document().close());
    }

    /** Completes when no engine of any tab is left. */
    CompletableFuture<?> closeAll() {
        current.set(null);
        List.copyOf(all).forEach(this::close);
        return closing;
    }
}
