package dev.riffle.document.numbering;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.document.insert.Inserted;
import dev.riffle.document.insert.Insertion;
import dev.riffle.document.state.Answers;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.document.text.DocumentOutline;
import dev.riffle.jobs.Rank;
import dev.riffle.model.ContentEdits;
import dev.riffle.model.IndexSheet;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import dev.riffle.model.PageKey;
import dev.riffle.model.PageStamp;
import dev.riffle.model.Paper;
import dev.riffle.model.PdfException;
import dev.riffle.model.edit.Draft;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.History;
import dev.riffle.model.edit.Numbering;
import dev.riffle.model.edit.PagePlan;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.edit.SavedNumbering;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.protocol.ReadNumbering;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/** Numbers a document's pages and gives it an index, in place of those that Riffle put into its files before. */
public final class DocumentNumbering {
    /** The saved numbering of one of the files has been read. */
    public record Changed() implements DocumentEvent {}

    /**
     * What the user chooses.
     *
     * @param indexLevels how many levels of bookmarks the index lists, or 0 for no index
     * @param replacesSaved whether the bundle's earlier stamps and index go, and any inserted file's stamps that the new ones would lie on
     */
    public record Settings(Numbering numbering, int indexLevels, boolean replacesSaved) {}

    /** Inserts pages, as {@code Document} does. */
    public interface Inserter {
        void insert(Insertion pages, int gap, Consumer<Inserted> onInserted, Consumer<PdfException> onFault);
    }

    private final DocumentContext context;
    private final Consumer<History> moveTo;
    private final Inserter inserter;
    private final LiveIndex index;

    /** By the first pages of their files. */
    private final Answers<PageId, SavedNumbering> saved;

    private final List<Runnable> waiting = new ArrayList<>();

    public DocumentNumbering(
            DocumentContext context, DocumentOutline outline, Consumer<History> moveTo, Inserter inserter) {
        this.context = context;
        this.moveTo = moveTo;
        this.inserter = inserter;
        index = new LiveIndex(context, outline, moveTo);
        saved = new Answers<>(
                context,
                page -> page,
                context.asking("numbering", Rank.ANSWER, page -> page, page -> new ReadNumbering()),
                Answers.Limits.onePerFile(),
                page -> {
                    context.events().publish(new Changed());
                    runIfRead();
                });
        context.events().on(DocumentEvent.PagesChanged.class, changed -> runIfRead());
    }

    public LiveIndex index() {
        return index;
    }

    /** Runs a step once the numbering of each file is known, which may be now. All that follows here needs that. */
    public void whenRead(Runnable step) {
        waiting.add(step);
        runIfRead();
    }

    /** Those in force, or else those of the earlier save. Empty if the pages have never been numbered. */
    public Optional<Settings> settings() {
        Draft draft = context.copy().get().draft();
        int live = draft.index().map(IndexSheet::levels).orElse(0);
        if (!draft.numbering().equals(Numbering.NONE) || live > 0) {
            return Optional.of(new Settings(draft.numbering(), live, true));
        }
        return Optional.of(savedIn(bundleFile()))
                .filter(own -> own.stamps().isPresent() || own.indexLevels() > 0)
                .map(own -> new Settings(
                        new Numbering(!context.copy().get().original().pages().hasLabels(), own.stamps()),
                        own.indexLevels(),
                        true));
    }

    /** Whether any page still has a stamp, or is the index, of an earlier save. It asks for what is not known. */
    public boolean hasSaved() {
        return !stampedPages(file -> true).isEmpty() || savedIndex().count() > 0;
    }

    /** The pages whose earlier stamps these settings take away. */
    public List<PageKey> losingStamps(Settings settings) {
        Optional<PageStamp.Place> place = settings.numbering().stamps().map(Numbering.Stamps::place);
        int bundle = bundleFile();
        return stampedPages(file -> settings.replacesSaved()
                && (file == bundle
                        || (place.isPresent()
                                && place.equals(savedIn(file).stamps().map(Numbering.Stamps::place)))));
    }

    /** Whether the document's own file was numbered, and its pages have since been moved, deleted, added to or cropped. */
    public boolean isOutdated() {
        WorkingCopy copy = context.copy().get();
        return copy.isOpen()
                && copy.history().done() > 0
                && copy.draft().numbering().stamps().isEmpty()
                && copy.draft().indexFile().isEmpty()
                && !savedIn(0).equals(SavedNumbering.NONE)
                && (!copy.draft().plan().hasInOrder(0, copy.original().pages().count())
                        || stampedPages(file -> true).stream()
                                .anyMatch(page -> !copy.draft().cropOf(page).isWhole()))
                && hasSaved();
    }

    /** It is one step to undo. */
    public void apply(Settings settings, Runnable onDone, Consumer<String> onFault) {
        OptionalInt live = context.copy().get().draft().indexFile();
        if (settings.indexLevels() > 0 && live.isEmpty()) {
            PageSize usual = context.contents().pages().usualSize();
            boolean isOfficePaper = usual.widthPoints() > 500
                    && usual.widthPoints() < 700
                    && usual.heightPoints() > 700
                    && usual.heightPoints() < 1100;
            PageSize paper = isOfficePaper ? usual : Paper.usualHere().size();
            Insertion sheets = Insertion.blank(IndexSheet.TITLE, paper, IndexSheet.MOST_SHEETS);
            inserter.insert(
                    sheets.within(blank -> withNewIndex(settings, paper, blank)),
                    0,
                    pages -> onDone.run(),
                    fault -> onFault.accept(fault.getMessage()));
            return;
        }
        List<PagePlan.Run> pages = context.copy().get().draft().plan().singles();
        Positions old = savedIndex();
        List<Edit> edits = new ArrayList<>(stamping(settings));
        edits.add(new Edit.Delete(Positions.where(
                pages.size(),
                at -> (settings.replacesSaved() && old.contains(at))
                        || (settings.indexLevels() == 0 && pages.get(at).file() == live.orElse(-1)))));
        if (settings.indexLevels() > 0) {
            edits.add(emptyIndex(
                    live.getAsInt(),
                    context.copy().get().draft().index().orElseThrow().paper(),
                    settings));
        }
        try {
            moveTo.accept(context.copy().get().history().then(new Edit.All(edits)));
        } catch (IllegalArgumentException refused) {
            onFault.accept(String.valueOf(refused.getMessage()));
            return;
        }
        onDone.run();
    }

    /** It takes the place of the old one, or else comes first. */
    private Edit withNewIndex(Settings settings, PageSize paper, Edit.Insert blank) {
        Positions old = settings.replacesSaved() ? savedIndex() : Positions.of();
        List<Edit> edits = new ArrayList<>(stamping(settings));
        edits.add(new Edit.Delete(old));
        edits.add(new Edit.Insert(
                blank.file(), blank.pageCount(), blank.labelPrefix(), IndexSheet.TITLE, Math.max(0, old.first())));
        edits.add(emptyIndex(blank.file(), paper, settings));
        return new Edit.All(edits);
    }

    /** {@link LiveIndex} then fills it. */
    private static Edit emptyIndex(int file, PageSize paper, Settings settings) {
        return new Edit.SetIndex(file, List.of(new IndexSheet(paper, settings.indexLevels(), true, List.of())));
    }

    private List<Edit> stamping(Settings settings) {
        List<PageKey> unstamped = losingStamps(settings);
        return List.of(
                new Edit.Renumber(settings.numbering()),
                new Edit.Annotate(unstamped.stream()
                        .collect(Collectors.toMap(page -> page, page -> PageEdits.of(ContentEdits.LOSING_STAMPS)))));
    }

    /** The document's own file, or in a combined document the first. Any other that Riffle has numbered is an exhibit, and keeps its index. */
    private int bundleFile() {
        return context.copy().get().draft().plan().runs().stream()
                .mapToInt(PagePlan.Run::file)
                .min()
                .orElse(0);
    }

    private List<PageKey> stampedPages(IntPredicate files) {
        Draft draft = context.copy().get().draft();
        return draft.plan().singles().stream()
                .map(PagePlan.Run::firstPage)
                .filter(page -> savedIn(page.file()).stamped().contains(page.index())
                        && files.test(page.file())
                        && !draft.editsOf(page).content().losesStamps())
                .toList();
    }

    private Positions savedIndex() {
        List<PagePlan.Run> pages = context.copy().get().draft().plan().singles();
        int bundle = bundleFile();
        return Positions.where(
                pages.size(),
                at -> pages.get(at).file() == bundle
                        && savedIn(bundle).index().contains(pages.get(at).from()));
    }

    @CanIgnoreReturnValue
    private SavedNumbering savedIn(int file) {
        return saved.get(requireNonNull(context.copy().get().files().get(file)).firstPage())
                .orElse(SavedNumbering.NONE);
    }

    private void runIfRead() {
        if (!waiting.isEmpty()) {
            context.copy().get().files().keySet().forEach(this::savedIn);
            if (!saved.isAsking()) {
                List<Runnable> steps = List.copyOf(waiting);
                waiting.clear();
                steps.forEach(Runnable::run);
            }
        }
    }
}
