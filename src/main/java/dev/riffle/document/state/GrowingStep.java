package dev.riffle.document.state;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.History;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One step of the history that is added to for as long as it is the last, and has not been saved. */
public final class GrowingStep {
    private final Supplier<WorkingCopy> copy;
    private final Consumer<History> moveTo;
    private Optional<Edit.Annotate> soFar = Optional.empty();

    /** Whether a part of it is in an earlier step, which can no longer be changed. */
    private boolean split;

    public GrowingStep(Supplier<WorkingCopy> copy, Consumer<History> moveTo) {
        this.copy = copy;
        this.moveTo = moveTo;
    }

    public void add(Edit.Annotate more) {
        boolean grows = isOpen();
        Edit.Annotate all = grows ? soFar.orElseThrow().then(more) : more;
        History history = copy.get().history();
        split |= !grows && soFar.isPresent();
        soFar = Optional.of(all);
        moveTo.accept((grows ? history.withoutLast() : history).then(all));
    }

    /** Takes it back as if it had never been, and returns whether it still could. */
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
