package dev.riffle.document.state;

import dev.riffle.jobs.Contents;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.Sentences;
import dev.riffle.model.edit.Draft;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.History;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that a document is at one moment: the files that it draws on, its history, and what is on disk. It never changes,
 * so it is also the snapshot that a save or the recovery journal works from.
 */
public final class WorkingCopy {
    private static final int LONGEST_PREFIX = 12;

    private final List<OpenFile> files;
    private final History history;
    private final SavedFile saved;
    private final Contents contents;

    private WorkingCopy(List<OpenFile> files, History history, SavedFile saved, Contents contents) {
        this.files = List.copyOf(files);
        this.history = history;
        this.saved = saved;
        this.contents = contents;
    }

    /** It has no pages. */
    public static WorkingCopy unopened(Path path) {
        History none = History.of(Draft.of(0));
        return new WorkingCopy(
                List.of(),
                none,
                new SavedFile(path, Optional.empty(), Optional.of(none.present()), Set.of()),
                Contents.NONE);
    }

    public static WorkingCopy of(Path path, OpenFile file) {
        Draft whole = Draft.of(file.pages().count());
        return of(
                List.of(file),
                History.of(whole),
                new SavedFile(path, Optional.of(file.source().stamp()), Optional.of(whole), Set.of()));
    }

    public static WorkingCopy of(List<OpenFile> files, History history, SavedFile saved) {
        return new WorkingCopy(files, history, saved, contentsOf(history.present(), files));
    }

    public boolean isOpen() {
        return !files.isEmpty();
    }

    /** The document's own first, and then each that was inserted, whether or not that was undone. */
    public List<OpenFile> files() {
        return files;
    }

    /** The version of the document's own file that the history starts from. */
    public OpenFile original() {
        return files.get(0);
    }

    public History history() {
        return history;
    }

    public Draft draft() {
        return history.present();
    }

    public SavedFile saved() {
        return saved;
    }

    /** The present draft's pages. It is the same object until they change. */
    public Contents contents() {
        return contents;
    }

    /** The pages that the file on disk was last known to have. */
    public Contents savedContents() {
        return hasUnsavedEdits() ? contentsOf(saved.draft().orElse(history.start()), files) : contents;
    }

    public boolean hasUnsavedEdits() {
        return !saved.draft().equals(Optional.of(draft()));
    }

    public WorkingCopy with(History next) {
        return next.done() == history.done() && next.present().equals(draft()) ? this : of(files, next, saved);
    }

    public WorkingCopy with(SavedFile next) {
        return new WorkingCopy(files, history, next, contents);
    }

    /** Among labelled pages, those that have no labels go by their file's name. */
    public WorkingCopy inserting(OpenFile other, int gap) {
        String stem = Sentences.oneLine(other.name())
                .replaceFirst("(?<=.)\\.[^.]*$", "")
                .codePoints()
                .limit(LONGEST_PREFIX)
                .mapToObj(Character::toString)
                .collect(Collectors.joining())
                .strip();
        boolean named = original().pages().hasLabels() && !other.pages().hasLabels() && !stem.isEmpty();
        Edit insert = new Edit.Insert(files.size(), other.pages().count(), named ? stem + "-" : "", gap);
        return of(Stream.concat(files.stream(), Stream.of(other)).toList(), history.then(insert), saved);
    }

    /** Back at what was saved, with nothing to redo. If that is not in the history, the file must be read again. */
    public WorkingCopy withoutUnsavedEdits() {
        OptionalInt known = saved.draft().map(history::stepsTo).orElse(OptionalInt.empty());
        History kept = new History(history.start(), history.steps().subList(0, known.orElse(0)), known.orElse(0));
        return of(
                files,
                kept,
                known.isPresent()
                        ? saved
                        : new SavedFile(saved.path(), Optional.empty(), Optional.of(kept.present()), Set.of()));
    }

    private static Contents contentsOf(Draft draft, List<OpenFile> files) {
        return new Contents(
                draft.pages(files.stream().map(OpenFile::pages).toList()),
                files.stream().map(OpenFile::source).toList());
    }
}
