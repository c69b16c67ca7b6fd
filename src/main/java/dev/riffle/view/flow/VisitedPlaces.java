package dev.riffle.view.flow;

import dev.riffle.model.layout.Anchor;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;

/** Where Back and Forward lead: to places in this document, or out of it. */
final class VisitedPlaces {
    private static final int MOST_REMEMBERED = 100;

    private sealed interface Stop {}

    private record Here(Anchor place) implements Stop {}

    private record Elsewhere(Runnable go) implements Stop {}

    private final Deque<Stop> behind = new ArrayDeque<>();
    private final Deque<Stop> ahead = new ArrayDeque<>();

    /** Notes a place that the reader is about to leave. As in a browser, Forward then leads nowhere. */
    void leave(Anchor place) {
        Here here = new Here(place);
        if (!here.equals(behind.peek())) {
            ahead.clear();
            push(behind, here);
        }
    }

    void addBehind(Runnable elsewhere) {
        push(behind, new Elsewhere(elsewhere));
    }

    void addAhead(Runnable elsewhere) {
        push(ahead, new Elsewhere(elsewhere));
    }

    boolean canGoBack() {
        return !behind.isEmpty();
    }

    boolean canGoForward() {
        return !ahead.isEmpty();
    }

    void back(Optional<Anchor> present, Consumer<Anchor> goTo) {
        retrace(behind, ahead, present, goTo);
    }

    void forward(Optional<Anchor> present, Consumer<Anchor> goTo) {
        retrace(ahead, behind, present, goTo);
    }

    private static void retrace(Deque<Stop> from, Deque<Stop> to, Optional<Anchor> present, Consumer<Anchor> goTo) {
        Stop next = from.poll();
        if (next instanceof Here here) {
            present.map(Here::new).ifPresent(left -> push(to, left));
            goTo.accept(here.place());
        } else if (next instanceof Elsewhere elsewhere) {
            elsewhere.go().run();
        }
    }

    private static void push(Deque<Stop> stops, Stop stop) {
        stops.push(stop);
        if (stops.size() > MOST_REMEMBERED) {
            stops.removeLast();
        }
    }
}
