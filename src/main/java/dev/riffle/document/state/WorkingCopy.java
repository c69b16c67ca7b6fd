package dev.riffle.document.state;

import static java.util.Objects.requireNonNull;

import dev.riffle.jobs.Contents;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.LayerChoice;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import dev.riffle.model.PageKey;
import dev.riffle.model.Sentences;
import dev.riffle.model.edit.Draft;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.History;
import dev.riffle.model.edit.PagePlan;
import dev.riffle.model.edit.Positions;
import dev.riffle.system.FileStamp;
import dev.riffle.system.WholeFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * All that a document is at one moment: the files that it draws on, its history, and what is on disk. It never changes,
 * so it is also the snapshot that a save or the recovery journal works from.
 */
public final class WorkingCopy {
    private static final int LONGEST_PREFIX = 12;

    private final SortedMap<Integer, OpenFile> files;

    /** The number of the next inserted file. None is used twice, even after the history has dropped its file. */
    private final int nextNumber;

    private final History history;
    private final SavedFile saved;
    private final Contents contents;

    private WorkingCopy(
            SortedMap<Integer, OpenFile> files, int nextNumber, History history, SavedFile saved, Contents contents) {
        this.files = files;
        this.nextNumber = nextNumber;
        this.history = history;
        this.saved = saved;
        this.contents = contents;
    }

    /** A working copy without pages, for a file that has not been opened yet. */
    public static WorkingCopy unopened(Path path) {
        History none = History.of(Draft.of(0));
        return new WorkingCopy(
                Collections.emptySortedMap(),
                0,
                none,
                SavedFile.read(path, Optional.empty(), none.present()),
                Contents.NONE);
    }

    public static WorkingCopy of(Path path, OpenFile file) {
        Draft whole = Draft.of(file.pages().count());
        return of(
                Map.of(0, file),
                1,
                History.of(whole),
                SavedFile.read(path, Optional.of(file.source().stamp()), whole));
    }

    /** It keeps just the files that the history needs. */
    public static WorkingCopy of(Map<Integer, OpenFile> offered, int nextNumber, History history, SavedFile saved) {
        SortedMap<Integer, OpenFile> files = new TreeMap<>(offered);
        files.keySet().retainAll(history.files());

        return new WorkingCopy(
                Collections.unmodifiableSortedMap(files),
                nextNumber,
                history,
                within(files, saved),
                contentsOf(history.present().beneathNewMarks(), files));
    }

    public boolean isOpen() {
        return !files.isEmpty();
    }

    /** The document's own file, and each that is inserted or that a redo would insert, by their numbers in a draft. */
    public SortedMap<Integer, OpenFile> files() {
        return files;
    }

    /** The version of the document's own file that the history starts from. */
    public OpenFile original() {
        return requireNonNull(files.get(0));
    }

    public boolean neededPassword(int file) {
        return !requireNonNull(files.get(file)).source().password().isEmpty();
    }

    /** An extract has the encryption of the first of its files. */
    public String passwordOfExtract(Positions pages) {
        Draft extract = draft().only(pages);
        int first = extract.plan().runs().stream()
                .mapToInt(PagePlan.Run::file)
                .min()
                .orElseThrow();
        return extract.properties()
                .protection()
                .after(requireNonNull(files.get(first)).source().password());
    }

    /** Of a copy that is saved now. */
    public String passwordOfCopy() {
        return draft().properties().protection().after(original().source().password());
    }

    /** Of the file on disk, as far as this knows. */
    public String savedPassword() {
        String opened = original().source().password();
        return saved.draft()
                .map(draft -> draft.properties().protection().after(opened))
                .orElse(opened);
    }

    /** The titles of a bundle's files, by the position where each begins, or where the document's own resumes for more than a page. */
    public Map<Integer, String> fileStarts() {
        Map<Integer, String> titles = draft().bookmarks().titles();
        Map<Integer, String> starts = new HashMap<>();
        int position = 0;
        int last = -1;
        Set<Integer> seen = new HashSet<>();
        for (PagePlan.Run run : draft().plan().runs()) {
            // Fronts and backs that were interleaved would otherwise each be a section.
            boolean counts = seen.add(run.file()) || run.count() > 1;
            if (counts
                    && run.file() != last
                    && !titles.isEmpty()
                    && (run.file() == 0 || titles.containsKey(run.file()))) {
                starts.put(position, titles.getOrDefault(run.file(), original().title()));
                last = run.file();
            }
            position += run.count();
        }
        return starts;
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

    /** The present draft's pages, without its new marks, which views draw themselves. It is the same object until they change. */
    public Contents contents() {
        return contents;
    }

    /** With every edit, for an export or a printout. */
    public Contents markedContents() {
        Draft all = draft().stamped();
        return all.edits().isEmpty() ? contents : contentsOf(all, files);
    }

    /** Empty for a page of another version. */
    public Optional<PageKey> keyOf(PageId page) {
        return files.entrySet().stream()
                .filter(file -> file.getValue().source().version() == page.version())
                .map(file -> new PageKey(file.getKey(), page.index()))
                .findAny();
    }

    public PageId idOf(PageKey page) {
        return new PageId(requireNonNull(files.get(page.file())).source().version(), page.index());
    }

    public PageEdits editsOf(PageId page) {
        return draft().edits().isEmpty()
                ? PageEdits.NONE
                : keyOf(page).map(draft()::editsOf).orElse(PageEdits.NONE);
    }

    /** The pages that the file on disk was last known to have. */
    public Contents savedContents() {
        return hasUnsavedEdits()
                ? contentsOf(saved.draft().orElse(history.start()).stamped(), files)
                : markedContents();
    }

    public boolean hasUnsavedEdits() {
        return !saved.draft().equals(Optional.of(draft()));
    }

    /** Whether the file has the bytes that were last read or saved, whatever its time says. This reads it, so it is for workers. */
    public boolean isUnchangedOnDisk() throws IOException {
        return Files.isRegularFile(saved.path())
                && Files.isReadable(saved.path())
                && (saved.checksum().isPresent()
                        ? WholeFiles.checksum(saved.path()) == saved.checksum().getAsLong()
                        : original().source().isSameAs(saved.path()));
    }

    /** The file's present stamp, if it {@linkplain #isUnchangedOnDisk is unchanged}. */
    public Optional<FileStamp> stampIfUnchanged() throws IOException {
        Optional<FileStamp> now = FileStamp.of(saved.path());
        return isUnchangedOnDisk() ? now : Optional.empty();
    }

    public WorkingCopy with(History next) {
        if (next.equals(history)) {
            return this;
        }
        return next.files().equals(files.keySet())
                        && next.present().beneathNewMarks().equals(draft().beneathNewMarks())
                ? new WorkingCopy(files, nextNumber, next, saved, contents)
                : of(files, nextNumber, next, saved);
    }

    /** Switching layers is no edit: it is neither undone nor saved. */
    public WorkingCopy with(LayerChoice layers) {
        return withOriginal(original().with(layers));
    }

    /** With the true sizes of the document's own pages. */
    public WorkingCopy sizedAs(OpenFile sized) {
        return withOriginal(
                original().layers().switches().isEmpty()
                        ? sized
                        : sized.with(original().layers()));
    }

    public WorkingCopy with(SavedFile next) {
        return new WorkingCopy(files, nextNumber, history, within(files, next), contents);
    }

    /**
     * If the document has page labels and the other file has none, its pages are labelled with the start of its title.
     */
    public WorkingCopy inserting(OpenFile other, boolean withBookmark, int gap, Function<Edit.Insert, Edit> step) {
        String stem = Sentences.start(other.title(), LONGEST_PREFIX).strip();
        boolean named = original().pages().hasLabels() && !other.pages().hasLabels() && !stem.isEmpty();
        Map<Integer, OpenFile> more = new HashMap<>(files);
        more.put(nextNumber, other);
        return of(
                more,
                nextNumber + 1,
                history.then(step.apply(new Edit.Insert(
                        nextNumber,
                        other.pages().count(),
                        named ? stem + "-" : "",
                        withBookmark ? other.title() : "",
                        gap))),
                saved);
    }

    /**
     * Goes back to what was saved, with nothing to redo. If no step of the history gives that, the file must be read
     * again.
     */
    public WorkingCopy withoutUnsavedEdits() {
        OptionalInt known = saved.draft().map(history::stepsTo).orElse(OptionalInt.empty());
        History kept = new History(history.start(), history.steps().subList(0, known.orElse(0)), known.orElse(0));
        return of(
                files,
                nextNumber,
                kept,
                known.isPresent() ? saved : SavedFile.read(saved.path(), Optional.empty(), kept.present()));
    }

    private WorkingCopy withOriginal(OpenFile file) {
        Map<Integer, OpenFile> replaced = new HashMap<>(files);
        replaced.put(0, file);
        return of(replaced, nextNumber, history, saved);
    }

    /** Forgets the saved draft if it has pages of a file that has been dropped, since no edit can lead back to it. */
    private static SavedFile within(Map<Integer, OpenFile> files, SavedFile saved) {
        Optional<Draft> reachable = saved.draft()
                .filter(draft -> draft.plan().runs().stream().allMatch(run -> files.containsKey(run.file())));
        return new SavedFile(saved.path(), saved.stamp(), saved.checksum(), reachable, saved.agreed());
    }

    private static Contents contentsOf(Draft draft, Map<Integer, OpenFile> files) {
        return new Contents(
                draft.pages(number -> requireNonNull(files.get(number)).pages()),
                files.values().stream().map(OpenFile::source).toList());
    }
}
