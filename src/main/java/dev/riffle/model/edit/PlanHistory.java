package dev.riffle.model.edit;

import org.jspecify.annotations.Nullable;

/** A plan, with all that came before it and all that was undone. */
public record PlanHistory(
        PagePlan present, @Nullable Link past, @Nullable Link future) {
    /** Not a record, whose equality would recurse down the whole history. */
    public static final class Link {
        private final PagePlan plan;
        private final @Nullable Link rest;

        private Link(PagePlan plan, @Nullable Link rest) {
            this.plan = plan;
            this.rest = rest;
        }
    }

    public static PlanHistory of(PagePlan plan) {
        return new PlanHistory(plan, null, null);
    }

    /** An edit that changes nothing is not remembered. */
    public PlanHistory then(PagePlan next) {
        return next.equals(present) ? this : new PlanHistory(next, new Link(present, past), null);
    }

    public PlanHistory undone() {
        return past == null ? this : new PlanHistory(past.plan, past.rest, new Link(present, future));
    }

    public PlanHistory redone() {
        return future == null ? this : new PlanHistory(future.plan, new Link(present, past), future.rest);
    }
}
