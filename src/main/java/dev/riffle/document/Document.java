package dev.riffle.document;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.Registration;
import dev.riffle.async.UiLoop;
import dev.riffle.document.compare.Changes;
import dev.riffle.document.compare.Snapping;
import dev.riffle.document.facts.DocumentLayers;
import dev.riffle.document.facts.FileFacts;
import dev.riffle.document.facts.PageScales;
import dev.riffle.document.facts.ReadersBookmarks;
import dev.riffle.document.form.DocumentForm;
import dev.riffle.document.insert.Inserted;
import dev.riffle.document.insert.Insertion;
import dev.riffle.document.marks.DocumentMarks;
import dev.riffle.document.marks.TextMarking;
import dev.riffle.document.numbering.DocumentNumbering;
import dev.riffle.document.recovery.Journal;
import dev.riffle.document.recovery.Journals;
import dev.riffle.document.redact.Redactions;
import dev.riffle.document.render.Renderer;
import dev.riffle.document.save.SaveCheck;
import dev.riffle.document.save.Saver;
import dev.riffle.document.signature.DocumentSignatures;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.DocumentEvent.Cause;
import dev.riffle.document.state.DocumentEvent.FileChanged;
import dev.riffle.document.state.DocumentEvent.PagesChanged;
import dev.riffle.document.state.DocumentEvent.StateChanged;
import dev.riffle.document.state.DocumentState;
import dev.riffle.document.state.DocumentState.Closed;
import dev.riffle.document.state.DocumentState.Failed;
import dev.riffle.document.state.DocumentState.NeedsPassword;
import dev.riffle.document.state.DocumentState.Opening;
import dev.riffle.document.state.GrowingStep;
import dev.riffle.document.state.Milestone;
import dev.riffle.document.state.Milestones;
import dev.riffle.document.state.Operation;
import dev.riffle.document.state.Operations;
import dev.riffle.document.state.SavedFile;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.document.survey.Citations;
import dev.riffle.document.survey.PageSurvey;
import dev.riffle.document.survey.Tidying;
import dev.riffle.document.text.DocumentOutline;
import dev.riffle.document.text.DocumentText;
import dev.riffle.document.text.Recognition;
import dev.riffle.document.text.RecognitionReport;
import dev.riffle.document.text.Search;
import dev.riffle.engine.Source;
import dev.riffle.jobs.KeptFiles;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.PipelineReport;
import dev.riffle.model.ContentEdits;
import dev.riffle.model.Fault;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import dev.riffle.model.PageKey;
import dev.riffle.model.PageTraits;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.Pixels;
import dev.riffle.model.Recognised;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.edit.Protection;
import dev.riffle.model.layout.ViewHints;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * An open file, and the one owner of its state: a {@link WorkingCopy} that only this class replaces, and where the
 * reading of the file stands. Each change is an event. Its features belong to it, so all of its views share them.
 */
public final class Document {
    private final DocumentContext context;
    private final Renderer renderer;
    private final DocumentText text;
    private final DocumentOutline outline;
    private final FileFacts facts;
    private final DocumentLayers layers;
    private final PageScales scales;
    private final ReadersBookmarks bookmarks;
    private final DocumentMarks marks;
    private final DocumentForm form;
    private final DocumentSignatures signatures;
    private final Search search;
    private final Recognition recognition;
    private final Changes changes;
    private final Snapping snapping;
    private final PageSurvey<PageTraits> traits;
    private final Tidying tidying;
    private final Citations citations;
    private final DocumentNumbering numbering;
    private final Saver saver;
    private final Redactions redactions;
    private final SaveCheck saveCheck;
    private final Journal journal;
    private final OtherFiles others;
    private final Milestones milestones;
    private final Opener opener;
    private final Reloader reloader;

    private final CompletableFuture<Boolean> gone = new CompletableFuture<>();
    private final Path openedFrom;

    /** False for a document that is {@linkplain #openUnwatched edited and saved in one go}. */
    private final boolean watched;

    private WorkingCopy copy;
    private Registration hold = Registration.NONE;
    private DocumentState state = new Opening();

    private boolean hidden;

    private Document(Path file, Journals journals, boolean watched, UiLoop ui) {
        openedFrom = file;
        this.watched = watched;
        copy = WorkingCopy.unopened(file);
        context = DocumentContext.of(this::workingCopy, ui);
        renderer = new Renderer(context, this::sourceOf);
        text = new DocumentText(context, renderer);
        outline = new DocumentOutline(context);
        facts = new FileFacts(context);
        layers = new DocumentLayers(context, choice -> moveTo(copy.with(choice), Cause.LAYERS_SWITCHED));
        scales = new PageScales(context);
        bookmarks = new ReadersBookmarks(context);
        marks = new DocumentMarks(context, text);
        form = new DocumentForm(context, history -> moveTo(copy.with(history), Cause.EDITED));
        signatures = new DocumentSignatures(context, form);
        search = new Search(context, text);
        recognition = new Recognition(context, text, renderer);
        changes = new Changes(context, text::readingWithoutWords);
        snapping = new Snapping(context, changes);
        traits = PageSurvey.ofTraits(context, text);
        citations = new Citations(context, text);
        tidying = new Tidying(context, renderer, this::newStep);
        numbering = new DocumentNumbering(
                context, outline, history -> moveTo(copy.with(history), Cause.EDITED), this::insert);
        saver = new Saver(context, outline::known, this::saveEnded);
        redactions = new Redactions(context, recognition::languages, this::edit, saver);
        saveCheck = new SaveCheck(context);
        journal = new Journal(journals, context, ui);
        others = new OtherFiles(context);
        milestones = new Milestones(context.events());
        opener = new Opener(this, milestones, watched ? OpenFile.Sizes.FIRST : OpenFile.Sizes.ALL);
        reloader = new Reloader(this, ui);
    }

    /** Starts to open a file, with any unsaved edits that an earlier run left. Any thread may call it before the loop runs. */
    public static Document open(Path file, Journals journals, UiLoop ui) {
        Document document = openLater(file, journals, ui);
        document.opener.start();
        return document;
    }

    /** For a program that edits and saves it in one go. Nothing is journalled, watched or checked in advance. */
    public static Document openUnwatched(Path file, UiLoop ui) {
        Document document = new Document(file, Journals.NONE, /* watched= */ false, ui);
        document.opener.start();
        return document;
    }

    /** A document that starts to open only when it is first {@linkplain #setHidden shown}. */
    public static Document openLater(Path file, Journals journals, UiLoop ui) {
        Document document = new Document(file, journals, /* watched= */ true, ui);
        document.saveCheck.followEdits();
        return document;
    }

    /** Listeners hear after the document's own features have, and so find them up to date. */
    @CanIgnoreReturnValue
    public <E extends DocumentEvent> Registration on(Class<E> kind, Consumer<? super E> listener) {
        return context.events().on(kind, listener);
    }

    /** Runs a step now, or when the milestone is reached. */
    public void when(Milestone milestone, Runnable step) {
        milestones.when(milestone, step);
    }

    public boolean hasReached(Milestone milestone) {
        return milestones.hasReached(milestone);
    }

    public DocumentState state() {
        return state;
    }

    public WorkingCopy workingCopy() {
        return copy;
    }

    /** Empty until the file has opened. It is the same object until the pages change. */
    public Pages pages() {
        return copy.contents().pages();
    }

    public ViewHints hints() {
        return copy.isOpen() ? copy.original().hints() : ViewHints.NONE;
    }

    public boolean hasUnsavedEdits() {
        return copy.hasUnsavedEdits();
    }

    /** The file that it was opened from, or last saved as. */
    public Path file() {
        return copy.saved().path();
    }

    public String name() {
        return OpenFile.nameOf(file());
    }

    /** Whether it came through a pipe or out of another PDF, and has not been saved. */
    public boolean hasNoFile() {
        return KeptFiles.has(file());
    }

    /**
     * The absolute path that new files belong beside: the document's own, or one in the working folder if it has no
     * file.
     */
    public Path home() {
        return KeptFiles.homeOf(file());
    }

    public Opener opener() {
        return opener;
    }

    public Reloader reloader() {
        return reloader;
    }

    public Renderer renderer() {
        return renderer;
    }

    public DocumentText text() {
        return text;
    }

    public DocumentOutline outline() {
        return outline;
    }

    public FileFacts facts() {
        return facts;
    }

    public DocumentLayers layers() {
        return layers;
    }

    public PageScales scales() {
        return scales;
    }

    public ReadersBookmarks bookmarks() {
        return bookmarks;
    }

    public DocumentMarks marks() {
        return marks;
    }

    public DocumentForm form() {
        return form;
    }

    public DocumentSignatures signatures() {
        return signatures;
    }

    public Search search() {
        return search;
    }

    public Recognition recognition() {
        return recognition;
    }

    public Changes changes() {
        return changes;
    }

    public Snapping snapping() {
        return snapping;
    }

    /** Which pages have text, or annotations. */
    public PageSurvey<PageTraits> traits() {
        return traits;
    }

    public Citations citations() {
        return citations;
    }

    public Tidying tidying() {
        return tidying;
    }

    public DocumentNumbering numbering() {
        return numbering;
    }

    public Saver saver() {
        return saver;
    }

    public Redactions redactions() {
        return redactions;
    }

    public SaveCheck saveCheck() {
        return saveCheck;
    }

    public Journal journal() {
        return journal;
    }

    public Operations operations() {
        return context.operations();
    }

    /** For work that is done once and leaves nothing behind in the document, such as an export. */
    public DocumentContext context() {
        return context;
    }

    public PipelineReport report() {
        return context.jobs().report(renderer.cacheBytes());
    }

    /**
     * An edit takes effect at once, so that the next key acts on its result. It may be refused: see {@link
     * Edit#applyTo}.
     */
    public void edit(Edit edit) {
        moveTo(copy.with(copy.history().then(edit)), Cause.EDITED);
    }

    /** {@code newMark} makes each mark, and runs on any thread. */
    public TextMarking markText(
            Function<Figure, Mark> newMark, Consumer<TextMarking.Marked> onMarked, Consumer<String> onRefused) {
        return new TextMarking(context, text, this::edit, newMark, onMarked, onRefused);
    }

    /** Recognises whichever of these pages need it, and adds their words to them as one edit. */
    public void makeSearchable(
            Positions pages, Recognised.Purpose purpose, Consumer<RecognitionReport> onRead, Consumer<String> onFault) {
        Consumer<RecognitionReport> addWords = report -> {
            Map<PageKey, PageEdits> edits = new HashMap<>();
            report.words()
                    .forEach((page, words) -> copy.keyOf(page)
                            .ifPresent(key -> edits.put(key, PageEdits.of(ContentEdits.adding(words)))));
            edit(new Edit.Annotate(edits));
        };
        recognition.read(pages, purpose, Operation.Kind.MAKE_SEARCHABLE, addWords.andThen(onRead), onFault);
    }

    /** For typing or erasing: each part takes effect at once, and one undo takes them all back. */
    public GrowingStep newStep() {
        return new GrowingStep(this::workingCopy, history -> moveTo(copy.with(history), Cause.EDITED));
    }

    public void undo() {
        moveTo(copy.with(copy.history().undone()), Cause.EDITED);
    }

    public void redo() {
        moveTo(copy.with(copy.history().redone()), Cause.EDITED);
    }

    /** Goes back to what is on disk, for good. */
    public void discardEdits() {
        moveTo(copy.withoutUnsavedEdits(), Cause.EDITED);
    }

    /**
     * Puts pages into the gap before a position, unless they could not be saved. If pages are moved or deleted while the file opens,
     * they still follow the same page. {@code onInserted} gets their positions.
     */
    public void insert(Insertion other, int gap, Consumer<Inserted> onInserted, Consumer<PdfException> onFault) {
        Pages before = pages();
        others.open(
                other,
                watched && other.isForeign(),
                opened -> {
                    int now = pages().gapLike(gap, before);
                    WorkingCopy next;
                    try {
                        next = copy.inserting(opened, other.isForeign(), now, other.step());
                    } catch (IllegalArgumentException refused) {
                        onFault.accept(
                                new PdfException(Fault.UNREADABLE, String.valueOf(refused.getMessage()), refused));
                        return;
                    }
                    moveTo(next, Cause.EDITED);
                    // A larger step may have put them elsewhere.
                    int start = pages().positionOf(opened.firstPage()).orElse(now);
                    onInserted.accept(new Inserted(start, start + opened.pages().count()));
                },
                onFault);
    }

    /** The other file is taken as the earlier version. */
    public void compareWith(Insertion other, Runnable onStarted, Consumer<PdfException> onFault) {
        others.open(
                other,
                false,
                opened -> {
                    changes.compareWith(opened);
                    onStarted.run();
                },
                onFault);
    }

    /** Has an engine decode a picture file, for a mark. */
    public void readPicture(Path file, Consumer<Pixels> onRead, Consumer<String> onFault) {
        others.readPicture(file, onRead, onFault);
    }

    /** A hidden document gives up its engines as they come free, and does not watch its file. */
    public void setHidden(boolean hidden) {
        context.mailbox().post(() -> {
            this.hidden = hidden;
            renderer.setHidden(hidden);
            if (!hidden) {
                opener.start();
            }
            updateWatchAndEngines();
        });
    }

    /** Whether {@link #stop} has anything to stop. */
    public boolean isWorking() {
        return renderer.isWorking() || !operations().noticeable().isEmpty();
    }

    /** What Esc does: it stops every render, and every operation that the user has been told of. */
    public void stop() {
        renderer.stop();
        operations().noticeable().forEach(Operation::stop);
    }

    /**
     * Resumes all that was stopped, and tries again to open a file that failed to. A file that has changed is read as it is, even if it looks half written.
     */
    public void resumeAll() {
        renderer.resumeAll();
        publish(new DocumentEvent.Retrying());
        reloader.resume();
    }

    /** Draws a stopped or failed page again, with more memory if it ran out. */
    public void retry(PageId page) {
        renderer.retry(page);
        publish(new DocumentEvent.Retrying());
    }

    /** Closes the document, and leaves any unsaved edits in its journal. The future completes once its engines and its private copies are gone. */
    @CanIgnoreReturnValue
    @SuppressWarnings("FutureReturnValueIgnored") // Its result goes into the future that is returned.
    public CompletableFuture<Boolean> close() {
        context.mailbox().post(() -> {
            context.mailbox().close();
            context.computing().close();
            reloader.watch().close();
            context.jobs().cancelAll();
            journal.close()
                    .exceptionally(error -> false)
                    .thenCompose(written -> context.jobs().close(() -> KeptFiles.release(openedFrom)))
                    .whenComplete((clean, error) -> gone.complete(Boolean.TRUE.equals(clean)));
            enter(new Closed());
        });
        return gone;
    }

    /** Every change of the working copy passes through here. */
    void moveTo(WorkingCopy next, Cause cause) {
        WorkingCopy before = copy;
        Registration heldBefore = hold;
        copy = next;
        hold = context.jobs().files().hold(next.contents());
        journal.follow(next);
        if (!next.saved().equals(before.saved()) || cause.isNewVersion()) {
            reloader.watch().follow(next.saved());
            publish(new FileChanged());
        }
        if (!next.contents().equals(before.contents())) {
            publish(new PagesChanged(cause, before));
        }
        if (cause == Cause.EDITED && !next.draft().equals(before.draft())) {
            publish(new DocumentEvent.Edited(before));
        }
        heldBefore.close();
        reloader.tryAgainSoon();
    }

    private void saveEnded(Optional<SavedFile> file) {
        file.ifPresent(saved -> {
            // What changed on disk has been overwritten, or is no longer this document's file.
            reloader.cancel();
            moveTo(copy.with(saved), Cause.EDITED);
            if (watched
                    && saved.draft()
                            .filter(draft -> !draft.properties().protection().equals(Protection.AS_IT_IS))
                            .isPresent()) {
                // The private copy, and any later journal, would otherwise still lack the file's new protection.
                reloader.reload();
            }
        });
        reloader.startIfFree();
    }

    void enter(DocumentState next) {
        state = next;
        updateWatchAndEngines();
        publish(new StateChanged(next));
    }

    private void updateWatchAndEngines() {
        reloader.watch().setWanted(watched && !hidden && copy.isOpen() && !(state instanceof Closed));
        context.jobs().keepIdleEngines(!hidden && !(state instanceof Failed || state instanceof NeedsPassword));
    }

    private Optional<Source> sourceOf(PageId page) {
        return copy.contents().findSourceOf(page).or(() -> changes.sourceOf(page));
    }

    private void publish(DocumentEvent event) {
        context.events().publish(event);
    }
}
