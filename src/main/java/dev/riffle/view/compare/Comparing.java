package dev.riffle.view.compare;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.document.compare.Changes;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.model.compare.Comparison;
import dev.riffle.model.compare.Comparison.Stop;
import dev.riffle.model.compare.PageChanges;
import dev.riffle.model.geometry.Area;
import dev.riffle.view.flow.ChangeLayer;
import dev.riffle.view.flow.PagePlace;
import dev.riffle.view.page.PageView;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** A comparison in one page view: how it is shown, and the change that the reader is on. */
public final class Comparing {
    public enum Mode {
        /** A comparison that a reload made is hidden until the reader asks for it. */
        HIDDEN,
        MARKED,
        SIDE_BY_SIDE,
        OVERLAY
    }

    private final PageView view;
    private final Consumer<String> say;
    private final Changes changes;
    private final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(this, "mode", Mode.HIDDEN);
    private final ReadOnlyStringWrapper place = new ReadOnlyStringWrapper(this, "place", "");
    private @Nullable EarlierView earlier;
    private Optional<Stop> stop = Optional.empty();
    private Optional<PageChanges.Change> change = Optional.empty();

    /** The rest of a step, while the changes of its page are being worked out. */
    private Runnable unfinished = () -> {};

    /** {@code say} shows a message to the reader. */
    public Comparing(PageView view, Consumer<String> say) {
        this.say = say;
        this.view = view;
        changes = view.document().changes();
        mode.subscribe((before, now) -> {
            show();
            if (before == Mode.SIDE_BY_SIDE || now == Mode.SIDE_BY_SIDE) {
                stayOnChange();
            }
        });
        view.flow().addOnMoved(() -> {
            unfinished = () -> {};
            if (!place.get().isEmpty()) {
                Platform.runLater(this::forgetIfOutOfView);
            }
        });
        view.document().on(DocumentEvent.PagesChanged.class, changed -> unfinished = () -> {});
        view.document().on(Changes.Compared.class, compared -> unfinished.run());
        view.document().on(Changes.Changed.class, changed -> {
            if (changes.comparison().equals(Comparison.NONE)) {
                forget();
            }
            unfinished.run();
        });
    }

    public ObjectProperty<Mode> modeProperty() {
        return mode;
    }

    /** Says which change the reader is on, if any. */
    public ReadOnlyStringProperty placeProperty() {
        return place.getReadOnlyProperty();
    }

    /** It is made when it is first needed. */
    public EarlierView earlier() {
        earlier = earlier == null ? new EarlierView(view, () -> change, say) : earlier;
        return earlier;
    }

    /** Shows a comparison that was hidden. */
    public void reveal() {
        if (mode.get() == Mode.HIDDEN && !changes.comparison().isEmpty()) {
            mode.set(Mode.MARKED);
        }
    }

    /** Goes to the first change when the comparison that is running ends, unless the reader has gone elsewhere by then. */
    public void stepOnceCompared() {
        unfinished = () -> {
            List<Stop> stops = stops();
            if (!stops.isEmpty()) {
                arrive(stops, 0, 1, stops.size());
            }
        };
    }

    /** Goes on from the current change if its page is in view, and otherwise from the current page. Returns false if there is none. */
    @CanIgnoreReturnValue
    public boolean step(int direction) {
        List<Stop> stops = stops();
        if (stops.isEmpty()) {
            return false;
        }
        reveal();
        Optional<Stop> from = stop.filter(last -> stops.contains(last) && isNear(last));
        List<PageChanges.Change> onPage = from.flatMap(last -> changes.of(last.page()))
                .map(PageChanges::changes)
                .orElse(List.of());
        int next = change.map(onPage::indexOf)
                .filter(at -> at >= 0)
                .map(at -> at + direction)
                .orElse(-1);
        if (next >= 0 && next < onPage.size()) {
            showChange(from.orElseThrow(), onPage, next);
        } else {
            view.navigator().remember();
            int position = view.navigator().position();
            long before = stops.stream()
                    .filter(each -> each.position() < position + (direction > 0 ? 0 : 1))
                    .count();
            arrive(
                    stops,
                    from.map(last -> stops.indexOf(last) + direction).orElse((int) before - (direction > 0 ? 0 : 1)),
                    direction,
                    stops.size());
        }
        return true;
    }

    /** Goes to a stop. A page whose text has only been pushed along is passed over, but at most {@code tries} pages are looked at. */
    private void arrive(List<Stop> stops, int index, int direction, int tries) {
        Stop next = stops.get(Math.floorMod(index, stops.size()));
        Optional<List<PageChanges.Change>> found = changes.of(next.page()).map(PageChanges::changes);
        unfinished = () -> {};
        stop = Optional.of(next);
        change = Optional.empty();
        if (next.mark() != Comparison.Mark.CHANGED) {
            showPage(next);
        } else if (found.isEmpty()) {
            place.set("Looking at page " + nameOf(next) + "…");
            unfinished = () -> arrive(stops, index, direction, tries);
        } else if (!found.get().isEmpty()) {
            showChange(next, found.get(), direction > 0 ? 0 : found.get().size() - 1);
        } else if (changes.of(next.page()).orElseThrow().shift().isPresent()) {
            view.navigator().goTo(next.position());
            place.set("Page " + nameOf(next) + ": "
                    + changes.of(next.page()).orElseThrow().describe());
        } else if (tries > 1) {
            arrive(stops, index + direction, direction, tries - 1);
        } else {
            view.navigator().goTo(next.position());
            place.set("Text has moved between pages");
        }
        show();
    }

    private void showPage(Stop whole) {
        boolean removed = whole.mark() == Comparison.Mark.REMOVED;
        if (removed && mode.get() == Mode.SIDE_BY_SIDE) {
            earlier().goTo(whole.page());
        } else {
            view.navigator().goTo(whole.position());
        }
        place.set("Page " + nameOf(whole) + (removed ? " of the earlier version was removed" : " was added"));
    }

    private void showChange(Stop on, List<PageChanges.Change> all, int index) {
        PageChanges.Change next = all.get(index);
        PageChanges found = changes.of(on.page()).orElseThrow();
        change = Optional.of(next);
        view.navigator().reveal(on.position(), startOf(next.after(), found.after(), on.position()));
        if (mode.get() == Mode.SIDE_BY_SIDE) {
            changes.comparison()
                    .counterpartOf(on.page())
                    .ifPresent(
                            page -> earlier().reveal(page.id(), startOf(next.before(), found.before(), on.position())));
        }
        place.set("Page " + nameOf(on) + ", change " + (index + 1) + " of " + all.size()
                + found.shift().map(shift -> " (" + shift.describe() + ")").orElse(""));
        show();
    }

    /** The area to reveal: all of a change if it fits the view, or else its first piece, since its middle may be blank. */
    private Area startOf(Area whole, PageChanges.Side side, int position) {
        if (!view.navigator().hasArrived()) {
            return whole;
        }
        Rectangle2D seen = PagePlace.at(view.flow(), position).toView(whole);
        return seen.getWidth() < view.getWidth() && seen.getHeight() < view.getHeight() / 2
                ? whole
                : Stream.concat(side.words().stream(), side.drawing().stream())
                        .filter(whole::touches)
                        .findFirst()
                        .orElse(whole);
    }

    private List<Stop> stops() {
        return changes.comparison().stopsAmong(view.document().pages());
    }

    private boolean isNear(Stop last) {
        return view.navigator().isInView(last.position())
                || (last.mark() == Comparison.Mark.CHANGED
                        && changes.of(last.page()).isEmpty());
    }

    private String nameOf(Stop on) {
        return changes.comparison().nameOf(on, view.document().pages());
    }

    /** The comparison is gone. One that the reader chose is made again after a reload, so it keeps its mode. */
    private void forget() {
        stop = Optional.empty();
        change = Optional.empty();
        unfinished = () -> {};
        place.set("");
        if (!changes.isChosen()) {
            mode.set(Mode.HIDDEN);
        }
    }

    private void show() {
        view.showChanges(
                switch (mode.get()) {
                    case HIDDEN -> ChangeLayer.Show.NOTHING;
                    case MARKED, SIDE_BY_SIDE -> ChangeLayer.Show.ALL;
                    case OVERLAY -> ChangeLayer.Show.RINGS;
                },
                change);
    }

    /** The view gets another width, and with it another zoom. */
    private void stayOnChange() {
        stop.filter(this::isNear)
                .ifPresent(on -> change.ifPresent(current -> Platform.runLater(() -> {
                    Optional.ofNullable(view.getScene())
                            .ifPresent(scene -> scene.getRoot().layout());
                    changes.of(on.page())
                            .map(PageChanges::changes)
                            .filter(all -> all.contains(current) && stop.equals(Optional.of(on)))
                            .ifPresent(all -> showChange(on, all, all.indexOf(current)));
                })));
    }

    /** What it says of one page must not stay over another. */
    private void forgetIfOutOfView() {
        if (view.navigator().hasArrived()
                && stop.filter(last -> last.mark() != Comparison.Mark.REMOVED && !isNear(last))
                        .isPresent()) {
            place.set("");
        }
    }
}
