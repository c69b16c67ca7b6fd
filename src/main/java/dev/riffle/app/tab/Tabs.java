package dev.riffle.app.tab;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** A window's open files, those that are shown side by side, and which of them has the keyboard. */
public final class Tabs {
    /** Tabs that follow each other sooner than this are only passed through. */
    private static final javafx.util.Duration PASSING = javafx.util.Duration.millis(350);

    private final PauseTransition lastStep = new PauseTransition(PASSING);
    private final BooleanProperty passing = new SimpleBooleanProperty();
    private final ObservableList<DocumentTab> all = FXCollections.observableArrayList();
    private final ObservableList<Split> splits = FXCollections.observableArrayList();
    private final ObjectProperty<@Nullable DocumentPane> current = new SimpleObjectProperty<>();
    private final ObservableValue<Boolean> reading = current.flatMap(
                    pane -> pane.tab().pagesProperty())
            .map(pages -> pages.count() > 0)
            .orElse(false);
    private final ObservableValue<Optional<Split>> split =
            Bindings.createObjectBinding(() -> currentTab().flatMap(this::splitOf), current, splits);
    private final Consumer<DocumentTab> onClosing;

    /** Documents that are still ending their engines. */
    private CompletableFuture<?> closing = CompletableFuture.completedFuture(true);

    public Tabs(Consumer<DocumentTab> onClosing) {
        this.onClosing = onClosing;
        lastStep.setOnFinished(event -> passing.set(false));
        current.addListener((property, before, now) -> {
            Optional.ofNullable(before).ifPresent(DocumentPane::deactivate);
            Optional.ofNullable(now).ifPresent(DocumentPane::activate);
        });
    }

    /** Whether the tab in front has pages. */
    public ObservableValue<Boolean> reading() {
        return reading;
    }

    public ObservableList<DocumentTab> all() {
        return all;
    }

    public ObservableList<Split> splits() {
        return splits;
    }

    /** The pane that actions apply to. */
    public ObjectProperty<@Nullable DocumentPane> currentProperty() {
        return current;
    }

    public Optional<DocumentPane> current() {
        return Optional.ofNullable(current.get());
    }

    public Optional<DocumentTab> currentTab() {
        return current().map(DocumentPane::tab);
    }

    public void bringToFront(DocumentTab tab) {
        current.set(tab.firstPane());
    }

    /** The split that is in front, if any. */
    public ObservableValue<Optional<Split>> splitProperty() {
        return split;
    }

    /** The panes on screen: none, one or two, the current one first. */
    public List<DocumentPane> inFront() {
        return Stream.concat(current().stream(), current().flatMap(this::beside).stream())
                .toList();
    }

    public Optional<DocumentPane> beside(DocumentPane pane) {
        return splitOf(pane.tab()).map(pair -> pair.otherThan(pane));
    }

    /** A test of the current pane. It is false while there is none. */
    public BooleanSupplier whether(Predicate<DocumentPane> holds) {
        return () -> current().filter(holds).isPresent();
    }

    public Optional<DocumentTab> showing(Path file) {
        Path wanted = file.toAbsolutePath().normalize();
        return all.stream()
                .filter(tab ->
                        tab.document().file().toAbsolutePath().normalize().equals(wanted))
                .findFirst();
    }

    /** Whether the user is going from tab to tab, so that the one in front should start nothing yet. */
    public ObservableValue<Boolean> passing() {
        return passing;
    }

    public void step(int by) {
        passing.set(lastStep.getStatus() == Animation.Status.RUNNING && all.size() > 2);
        lastStep.playFromStart();
        currentTab().ifPresent(tab -> bringToFront(all.get(Math.floorMod(all.indexOf(tab) + by, all.size()))));
    }

    public void move(DocumentTab tab, int to) {
        List<DocumentTab> order = new ArrayList<>(all);
        if (order.remove(tab)) {
            order.add(to, tab);
            if (!order.equals(all)) {
                all.setAll(order);
            }
        }
    }

    /** Shows two documents side by side, or one twice. Each leaves any split that it was in. */
    @CanIgnoreReturnValue
    public Split split(DocumentTab left, DocumentTab right) {
        unsplit(left);
        unsplit(right);
        Split made = new Split(left.firstPane(), left.equals(right) ? left.secondPane() : right.firstPane());
        splits.add(made);
        return made;
    }

    public void unsplit(DocumentTab tab) {
        splitOf(tab).ifPresent(pair -> {
            pair.togetherProperty().set(false);
            pair.right().tab().commitTyping();
            if (pair.right().equals(current.get())) {
                bringToFront(pair.right().tab());
            }
            splits.remove(pair);
        });
    }

    public void close(DocumentTab tab) {
        int at = all.indexOf(tab);
        if (at < 0) {
            return;
        }
        onClosing.accept(tab);
        Optional<DocumentPane> partner =
                beside(tab.firstPane()).filter(other -> !other.tab().equals(tab));
        unsplit(tab);
        if (tab.firstPane().equals(current.get())) {
            current.set(
                    all.size() == 1
                            ? null
                            : partner.orElse(all.get(at + 1 < all.size() ? at + 1 : at - 1)
                                    .firstPane()));
        }
        all.remove(tab);
        closing = CompletableFuture.allOf(closing, tab.document().close());
    }

    /** Completes when no engine of any tab is left. */
    public CompletableFuture<?> closeAll() {
        // The one in front goes last, so that no other starts to open, and so that it is the most recent file.
        Optional<DocumentTab> last = currentTab();
        all.stream()
                .sorted(Comparator.comparing(tab -> last.equals(Optional.of(tab))))
                .toList()
                .forEach(this::close);
        return closing;
    }

    private Optional<Split> splitOf(DocumentTab tab) {
        return splits.stream().filter(pair -> pair.shows(tab.document())).findAny();
    }
}
