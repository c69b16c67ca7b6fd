package dev.riffle.document;

import static java.util.Objects.requireNonNull;

import dev.riffle.async.Registration;
import dev.riffle.engine.FileStamp;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.Workbench;
import dev.riffle.model.Sentences;
import dev.riffle.model.edit.PagePlan;
import dev.riffle.model.edit.PlanHistory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A document's page plan, with its history and the files that it draws on. Edits touch none of them. */
public final class Editor {
    private static final int LONGEST_PREFIX = 12;

    private final Workbench bench;
    private final Runnable onChange;

    /** The document's own file first, and then each that was inserted, whether or not that was undone. */
    private final List<OpenFile> files = new ArrayList<>();

    private PlanHistory history = PlanHistory.of(new PagePlan(List.of()));
    private PagePlan saved = history.present();
    private @Nullable FileStamp onDisk;
    private final Set<Object> freezers = new HashSet<>();
    private boolean outdated;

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

    public List<OpenFile> files() {
        return List.copyOf(files);
    }

    /** The file as it was read, or as it was last saved. */
    public FileStamp expectedOnDisk() {
        return requireNonNull(onDisk);
    }

    /** It takes effect at once. The change may refuse by throwing {@link IllegalArgumentException}. */
    public void edit(UnaryOperator<PagePlan> change) {
        moveTo(history.then(change.apply(plan())));
    }

    /** Puts all pages of another file into the gap before a position. Among labelled pages, they go by its name. */
    public void insert(OpenFile other, String name, int gap) {
        String shortName = Sentences.oneLine(name)
                .codePoints()
                .limit(LONGEST_PREFIX)
                .mapToObj(Character::toString)
                .collect(Collectors.joining())
                .strip();
        OpenFile inserted =
                files.get(0).pages().hasLabels() && !shortName.isEmpty() ? other.labelled(shortName + "-") : other;
        files.add(inserted);
        edit(plan -> plan.with(inserted.pages(), gap));
    }

    public void undo() {
        moveTo(history.undone());
    }

    public void redo() {
        moveTo(history.redone());
    }

    /** No edit, undo or redo has any effect until the registration is closed. */
    public Registration freeze() {
        Object holder = new Object();
        freezers.add(holder);
        return () -> freezers.remove(holder);
    }

    /** What the file holds, as far as this document knows, and the versions that those pages come from. */
    public Contents savedContents() {
        return new Contents(saved.pages(), files.stream().map(OpenFile::source).toList());
    }

    void startFrom(OpenFile opened) {

        files.clear();
        files.add(opened);
        history = PlanHistory.of(PagePlan.of(opened.pages()));
        markSaved(plan(), opened.source().stamp());
        bench.use(opened.contents());
    }

    void markSaved(PagePlan plan, FileStamp stamp) {
        saved = plan;
        // A file that is read in place is gone once it has been saved over, until it has been read again.
        outdated = !files.get(0).source().isCopy()
                && !stamp.equals(files.get(0).source().stamp());
        onDisk = stamp;
    }

    private void moveTo(PlanHistory next) {
        if (freezers.isEmpty() && !outdated && !next.equals(history)) {
            history = next;
            bench.use(new Contents(
                    plan().pages(), files.stream().map(OpenFile::source).toList()));
            onChange.run();
        }
    }
}
