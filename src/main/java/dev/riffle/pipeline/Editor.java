package dev.riffle.pipeline;

import static java.util.Objects.requireNonNull;

import dev.riffle.engine.FileStamp;
import dev.riffle.model.PagePlan;
import dev.riffle.model.PlanHistory;
import dev.riffle.pipeline.work.Contents;
import dev.riffle.pipeline.work.Edition;
import dev.riffle.pipeline.work.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A document's page plan, with its history and the files that it draws on. Edits touch none of them. */
public final class Editor {
    private final Workbench bench;
    private final Runnable onChange;

    /** The document's own file first, and then each that was inserted, whether or not that was undone. */
    private final List<Edition> editions = new ArrayList<>();

    private PlanHistory history = PlanHistory.of(new PagePlan(List.of()));
    private PagePlan saved = history.present();
    private @Nullable FileStamp onDisk;

    Editor(Workbench bench, Runnable onChange) {
        this.bench = bench;
        this.onChange = onChange;
    }

    public PagePlan plan() {
        return history.present();
    }

    public boolean hasUnsavedEdits() {
        return !plan().equals(saved);
    }

    public List<Edition> editions() {
        return List.copyOf(editions);
    }

    /** The file as it was read, or as it was last saved. */
    public FileStamp expectedOnDisk() {
        return requireNonNull(onDisk);
    }

    /** It takes effect at once. The change may refuse by throwing {@link IllegalArgumentException}. */
    public void edit(UnaryOperator<PagePlan> change) {
        moveTo(history.then(change.apply(plan())));
    }

    /** Puts all pages of another file into the gap before a position. */
    public void insert(Edition other, int gap) {
        editions.add(other);
        edit(plan -> plan.with(other.pages(), gap));
    }

    public void undo() {
        moveTo(history.undone());
    }

    public void redo() {
        moveTo(history.redone());
    }

    void startFrom(Edition edition) {
        editions.clear();
        editions.add(edition);
        history = PlanHistory.of(PagePlan.of(edition.pages()));
        markSaved(plan(), edition.source().stamp());
        bench.use(edition.contents());
    }

    void markSaved(PagePlan plan, FileStamp stamp) {
        saved = plan;
        onDisk = stamp;
    }

    private void moveTo(PlanHistory next) {
        if (!next.equals(history)) {
            history = next;
            bench.use(new Contents(
                    plan().pages(), editions.stream().map(Edition::source).toList()));
            onChange.run();
        }
    }
}
