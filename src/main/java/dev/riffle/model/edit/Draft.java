package dev.riffle.model.edit;

import dev.riffle.model.Page;
import dev.riffle.model.Pages;
import java.util.List;
import java.util.function.IntFunction;

/** A document as it has been edited: what views show, and what a save writes. Only an {@link Edit} gives another. */
public record Draft(PagePlan plan) {
    /** A file that nothing has been done to. */
    public static Draft of(int pageCount) {
        return new Draft(new PagePlan(List.of(PagePlan.Run.whole(0, pageCount, ""))));
    }

    /** What an extract of some pages has. */
    public Draft only(Positions positions) {
        return new Draft(plan.keeping(positions::contains));
    }

    /** The one place where a draft's pages meet their sizes and labels. It is given the pages of each file, by its number. */
    public Pages pages(IntFunction<Pages> files) {
        if (equals(of(files.apply(0).count()))) {
            return files.apply(0);
        }
        return new Pages(plan.singles().stream()
                .map(run -> {
                    Page page = files.apply(run.file()).get(run.from()).turned(run.turn());
                    return run.labelPrefix().isEmpty()
                            ? page
                            : page.named(run.labelPrefix() + Pages.numberAt(run.from()));
                })
                .toList());
    }
}
