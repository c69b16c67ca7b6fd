package dev.riffle.document.state;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.History;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A step of the history that later edits are merged into, for as long as it is the last step and has not been saved.
 */
public final class GrowingStep {
    private final Supplier<WorkingCopy> copy;
    private final Consumer<History> moveTo;
    private Optional<Edit> soFar = Optional.empty();

    /** Whether it had to go on in a new step, which left its first part in one that can no longer be changed. */
    private boolean split;

    public GrowingStep(Supplier<WorkingCopy> copy, Consumer<History> moveTo) {
        this.copy = copy;
        this.moveTo = moveTo;
    }

    public void add(Edit more) {
        boolean grows = isOpen();
        Edit all = grows ? soFar.orElseThrow().then(more) : more;
        History history = copy.get().history();
        split |= !grows && soFar.isPresent();
        soFar = Optional.of(all);
        moveTo.accept((grows ? history.withoutLast() : history).then(all));
    }

    /** Removes the step from the history, leaving nothing to redo. Returns false if it is too late for that. */
    @CanIgnoreReturnValue
    public boolean retract() {
        if (split || !isOpen()) {
            return !split && soFar.isEmpty();
        }
        soFar = Optional.empty();
        moveTo.accept(copy.get().history().withoutLast());
        return true;
    }

    private boolean isOpen() {
        return copy.get().hasUnsavedEdits()
                && soFar.filter(copy.get().history()::endsWith).isPresent();
    }
}
