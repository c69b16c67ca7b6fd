package dev.riffle.view.flow;

import dev.riffle.async.Registration;
import dev.riffle.model.layout.Box;
import dev.riffle.model.layout.PageLayout;
import org.jspecify.annotations.Nullable;

/** Makes two flows scroll together. They go by rows of pages, so they stay in step at any two zooms. */
public final class InStep {
    /** Where the middle of a view is: as a share of the layout's width, and in rows from its top. */
    private record Middle(double across, double rows) {
        static Middle of(PageFlow flow) {
            PageLayout layout = flow.scroller().layout();
            Box view = flow.scroller().view();
            return new Middle(
                    (view.x() + view.width() / 2.0) / layout.width(), layout.rowsAbove(view.y() + view.height() / 2.0));
        }
    }

    private final PageFlow one;
    private final PageFlow other;

    /** From the middle of one view to that of the other. It is measured once both have pages and have got to their places. */
    private @Nullable Middle distance;

    private boolean following;

    private InStep(PageFlow one, PageFlow other) {
        this.one = one;
        this.other = other;
        measure();
    }

    /** They stay as far apart as they are now, until the registration is closed. */
    public static Registration join(PageFlow one, PageFlow other) {
        InStep pair = new InStep(one, other);
        return one.addOnMoved(() -> pair.follow(one, other, 1))
                .and(other.addOnMoved(() -> pair.follow(other, one, -1)));
    }

    private void measure() {
        if (one.isArranged() && other.isArranged()) {
            Middle from = Middle.of(one);
            Middle to = Middle.of(other);
            distance = new Middle(to.across() - from.across(), to.rows() - from.rows());
        }
    }

    private void follow(PageFlow leader, PageFlow follower, int sign) {
        Middle apart = distance;
        if (apart == null) {
            measure();
        } else if (!following && follower.isArranged()) {
            Middle led = Middle.of(leader);
            PageLayout layout = follower.scroller().layout();
            Box view = follower.scroller().view();
            following = true;
            follower.scrollTo(
                    (led.across() + sign * apart.across()) * layout.width() - view.width() / 2.0,
                    layout.heightOfRows(led.rows() + sign * apart.rows()) - view.height() / 2.0);
            following = false;
        }
    }
}
