package dev.riffle.document.state;

import dev.riffle.async.Callbacks;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The milestones that a document has reached, and those who wait for the others. */
public final class Milestones {
    private record Reached(Milestone milestone) implements DocumentEvent {}

    private final Events events;
    private final Set<Milestone> reached = EnumSet.noneOf(Milestone.class);
    private final Map<Milestone, List<Runnable>> waiting = new EnumMap<>(Milestone.class);

    public Milestones(Events events) {
        this.events = events;
        // As an event, so that whoever waits finds every earlier event heard.
        events.on(Reached.class, event -> {
            reached.add(event.milestone());
            Objects.requireNonNullElse(waiting.remove(event.milestone()), List.<Runnable>of())
                    .forEach(Callbacks::run);
        });
    }

    public boolean hasReached(Milestone milestone) {
        return reached.contains(milestone);
    }

    /** Runs a step now, or when the milestone is reached. Steps run in the order in which they came. */
    public void when(Milestone milestone, Runnable step) {
        if (hasReached(milestone)) {
            step.run();
        } else {
            waiting.computeIfAbsent(milestone, first -> new ArrayList<>()).add(step);
        }
    }

    public void reach(Milestone milestone) {
        if (!hasReached(milestone)) {
            events.publish(new Reached(milestone));
        }
    }
}
