package dev.riffle.app.tab;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.document.state.Milestone;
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
    private final ObjectProperty<@Nullable DocumentTab> current = new SimpleObjectProperty<>();
    private final ObservableValue<Boolean> reading = current.flatMap(DocumentTab::pagesProperty)
            .map(pages -> pages.count() > 0)
            .orElse(false);
    private final ObservableValue<Optional<Split>> split =
            Bindings.createObjectBinding(() -> current().flatMap(this::splitOf), current, splits);
    private final Consumer<DocumentTab> onClosing;

    /** Documents that are still ending their engines. */
    private CompletableFuture<?> closing = CompletableFuture.completedFuture(true);

    public Tabs(Consumer<DocumentTab> onClosing) {
        this.onClosing = onClosing;
        lastStep.setOnFinished(event -> passing.set(false));
        current.addListener((property, before, now) -> {
            Optional.ofNullable(before).ifPresent(DocumentTab::deactivate);
            Optional.ofNullable(now).ifPresent(DocumentTab::activate);
        });
    }

    /** Whether the tab in front has pages. */
    public ObservableValue<Boolean> reading() {
        return reading;
    }

    /** One for each document, without their second views. */
    public ObservableList<DocumentTab> all() {
        return all;
    }

    public ObservableList<Split> splits() {
        return splits;
    }

    /** The tab that actions apply to. It may be a second view. */
    public ObjectProperty<@Nullable DocumentTab> currentProperty() {
        return current;
    }

    public Optional<DocumentTab> current() {
        return Optional.ofNullable(current.get());
    }

    /** The split that is in front, if any. */
    public ObservableValue<Optional<Split>> splitProperty() {
        return split;
    }

    /** The tabs on screen: none, one or two, the current one first. */
    public List<DocumentTab> inFront() {
        return Stream.concat(current().stream(), current().flatMap(this::beside).stream())
                .toList();
    }

    public Optional<DocumentTab> beside(DocumentTab tab) {
        return splitOf(tab).map(pair -> pair.otherThan(tab));
    }

    /** Defines an action that applies to the tab in front, and only once that has all that the action needs. */
    public void on(Commands commands, Action action, Consumer<DocumentTab> run) {
        commands.on(
                action,
                whether(tab -> reading.getValue()
                        && (!action.needsSizes() || tab.document().hasReached(Milestone.SIZED))),
                () -> current().ifPresent(run));
    }

    /** A test of the tab in front. It is false while there is no tab. */
    public BooleanSupplier whether(Predicate<DocumentTab> holds) {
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
        current().ifPresent(tab -> current.set(all.get(Math.floorMod(all.indexOf(tab.main()) + by, all.size()))));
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
        Split made = new Split(left.main(), left.main().equals(right.main()) ? left.secondView() : right.main());
        splits.add(made);
        return made;
    }

    public void unsplit(DocumentTab tab) {
        splitOf(tab).ifPresent(pair -> {
            pair.togetherProperty().set(false);
            pair.right().commitTyping();
            if (pair.right().equals(current.get())) {
                current.set(pair.right().main());
            }
            splits.remove(pair);
        });
    }

    public void close(DocumentTab view) {
        DocumentTab tab = view.main();
        int at = all.indexOf(tab);
        if (at < 0) {
            return;
        }
        onClosing.accept(tab);
        Optional<DocumentTab> partner =
                beside(tab).filter(other -> !other.main().equals(tab));
        unsplit(tab);
        if (tab.equals(current.get())) {
            current.set(all.size() == 1 ? null : partner.orElse(all.get(at + 1 < all.size() ? at + 1 : at - 1)));
        }
        all.remove(tab);
        closing = CompletableFuture.allOf(closing, tab.document().close());
    }

    /** Completes when no engine of any tab is left. */
    public CompletableFuture<?> closeAll() {
        // The one in front goes last, so that no other starts to open, and so that it is the most recent file.
        Optional<DocumentTab> last = current().map(DocumentTab::main);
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
