package dev.riffle.document.form;

import dev.riffle.model.edit.Draft;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.History;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A step of the history whose edit can be replaced, even after other steps have followed it or it has been undone. */
final class RevisableStep {
    private final Supplier<History> history;
    private final Consumer<History> moveTo;
    private @Nullable Edit edit;

    RevisableStep(Supplier<History> history, Consumer<History> moveTo) {
        this.history = history;
        this.moveTo = moveTo;
    }

    /** The draft that it starts from, or would. */
    Draft before() {
        return index().isPresent()
                ? history.get().after(index().getAsInt())
                : history.get().present();
    }

    boolean isUndone() {
        return edit != null
                && index().stream().allMatch(index -> index >= history.get().done());
    }

    /** Takes its place in the history now, for an edit that is still to come. */
    void reserve() {
        if (edit == null) {
            edit = new Edit.Annotate(Map.of());
            moveTo.accept(history.get().withStep(edit));
        }
    }

    /** An edit that changes nothing leaves no step. A step that the history has dropped stays dropped. */
    void set(Edit.Annotate next) {
        OptionalInt index = index();
        if ((index.isPresent() || edit == null)
                && (!next.equals(edit) || next.pages().isEmpty())) {
            Optional<Edit> kept =
                    Optional.<Edit>of(next).filter(any -> !any.applyTo(before()).equals(before()));
            edit = kept.orElse(null);
            moveTo.accept(
                    index.isPresent()
                            ? history.get().replacing(index.getAsInt(), kept)
                            : history.get().then(next));
        }
    }

    @SuppressWarnings("ReferenceEquality") // Another step may have an equal edit.
    private OptionalInt index() {
        List<History.Step> steps = history.get().steps();
        return IntStream.range(0, steps.size())
                .filter(at -> steps.get(at).edit() == edit)
                .findFirst();
    }
}
