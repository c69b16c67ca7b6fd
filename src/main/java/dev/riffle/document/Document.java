package dev.riffle.document;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.Mailbox;
import dev.riffle.async.Outcome;
import dev.riffle.async.Registration;
import dev.riffle.async.SharedTimer;
import dev.riffle.async.UiLoop;
import dev.riffle.document.DocumentState.Closed;
import dev.riffle.document.DocumentState.Failed;
import dev.riffle.document.DocumentState.NeedsPassword;
import dev.riffle.document.DocumentState.Opening;
import dev.riffle.document.DocumentState.Ready;
import dev.riffle.document.DocumentState.Reloading;
import dev.riffle.document.render.Activity;
import dev.riffle.document.render.DrawnTile;
import dev.riffle.document.render.Preemption;
import dev.riffle.document.render.RenderProblem;
import dev.riffle.document.render.RenderProblems;
import dev.riffle.document.render.RenderScheduler;
import dev.riffle.document.render.TileCache;
import dev.riffle.document.render.Viewport;
import dev.riffle.document.text.PageFacts;
import dev.riffle.engine.FileStamp;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.Jobs;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.PipelineReport;
import dev.riffle.jobs.StandardInput;
import dev.riffle.jobs.Workbench;
import dev.riffle.model.Fault;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.Tile;
import dev.riffle.model.edit.PagePlan;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file on show, as a state machine.
 *
 * <p>Every command and every reply is an event in one mailbox, so none can arrive in the middle of another. After each
 * run of events the document plans its renders once, and then tells its listeners, who read what they need.
 */
public final class Document {
    /** How often a busy document looks at the clock. An idle one never does. */
    private static final Duration TICK = Duration.ofMillis(40);

    private static final Duration FRAME = Duration.ofMillis(16);

    private final Path file;
    private final Mailbox mailbox;
    private final Jobs jobs;

    private final TileCache cache = new TileCache();
    private final RenderProblems problems = new RenderProblems();
    private final RenderScheduler scheduler;
    private final Workbench bench;
    private final Loader loader;
    private final FileWatch watch;
    private final PageFacts facts;
    private final Editor editor;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Boolean> gone = new CompletableFuture<>();

    private final CompletableFuture<Boolean> settled = new CompletableFuture<>();
    private DocumentState state = new Opening();
    private Activity activity = Activity.NONE;
    private @Nullable OpenFile opened;
    private Contents guest = Contents.NONE;
    private boolean reloadHeldBack;
    private boolean started;
    private boolean hidden;
    private boolean changedWhileLoading;
    private Registration tick = Registration.NONE;

    private Document(Path file, UiLoop ui) {
        this.file = file;
        this.mailbox = new Mailbox(ui);
        this.jobs = Jobs.forWindow(ui, mailbox);

        this.scheduler = new RenderScheduler(jobs, cache, problems, this::postReply, this::reload);
        this.bench = new Workbench(ui, jobs, this::post);
        this.editor = new Editor(bench, this::edited);
        this.loader = new Loader(file, jobs);
        this.watch = new FileWatch(file, ui, this::reload, this::postUpdate);
        this.facts = new PageFacts(
                bench,
                page -> !scheduler.isDrawing(page) && problems.problem(page).isEmpty());
    }

    /** Starts to open a file. Any thread may call it before the loop runs. */
    public static Document open(Path file, UiLoop ui) {
        Document document = new Document(file, ui);
        document.load();
        return document;
    }

    /** A document that starts to open only when it is first {@linkplain #setHidden shown}. */
    public static Document openLater(Path file, UiLoop ui) {
        return new Document(file, ui);
    }

    /** Like {@link #openLater}, for a file that this document was saved as, which has the same password. */
    public Document savedAs(Path other, UiLoop ui) {
        Document next = new Document(other, ui);
        next.loader.usePasswordOf(loader);
        return next;
    }

    public Path file() {
        return file;
    }

    /** Whether it came through standard input, and so has no file that outlasts the program. */
    public boolean isPiped() {
        return StandardInput.isKeptIn(file);
    }

    /** The absolute path beside which new files belong: its own, or for a piped one, one in the working folder. */
    public Path home() {
        return (isPiped() ? requireNonNull(file.getFileName()) : file)
                .toAbsolutePath()
                .normalize();
    }

    public String name() {
        return isPiped()
                ? StandardInput.NAME
                : Objects.requireNonNullElse(file.getFileName(), file).toString();
    }

    public DocumentState state() {
        return state;
    }

    public Activity activity() {
        return activity;
    }

    /** Whether {@link #stop} has anything to stop. */
    public boolean isWorking() {
        return state instanceof Opening || activity.stoppable();
    }

    /** Completes when the first attempt to open the file has ended, in whatever way. */
    public CompletableFuture<Boolean> settled() {
        return settled.copy();
    }

    public Optional<DrawnTile> drawn(Tile tile) {
        return cache.find(tile);
    }

    /** A small picture of a page, if one is at hand. */
    public List<DrawnTile> preview(PageId page) {
        return cache.preview(page);
    }

    public Optional<RenderProblem> problem(PageId page) {
        return problems.problem(page);
    }

    public PipelineReport report() {
        return jobs.report(cache.bytes());
    }

    /** The version on show. There is one whenever the state has pages. */
    public OpenFile opened() {
        return requireNonNull(opened, "The document has not opened");
    }

    public Editor editor() {
        return editor;
    }

    /** Lets views also show pages of another file, which the caller holds. */
    public void setGuest(Contents next) {
        post(() -> {
            guest = next;
            drawFromAll();
        });
    }

    /** Notes that the file now holds a plan. The old version stays on show if it can, so that undo still works. */
    public void markSaved(PagePlan plan, FileStamp stamp) {
        editor.markSaved(plan, stamp);
        post(() -> {
            watch.nowShowing(stamp);
            reloadHeldBack = false;
            if (!opened().source().isCopy()) {
                reload();
            }
        });
    }

    public PageFacts facts() {
        return facts;
    }

    /** For features that put the document's engines to work. */
    public Workbench workbench() {
        return bench;
    }

    /** The listener runs whenever anything that can be read here may have changed. */
    @CanIgnoreReturnValue
    public Registration addListener(Runnable listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    /** Says what a view wants now, in place of what it wanted before. */
    public void show(Object view, Viewport viewport) {
        mailbox.postLatest(view, () -> scheduler.show(view, viewport));
        postUpdate();
    }

    /** A hidden document gives up its engines as they come free, and does not watch its file. */
    public void setHidden(boolean hidden) {
        post(() -> {
            this.hidden = hidden;
            if (!hidden && !started) {
                load();
            }
        });
    }

    /** Answers {@link NeedsPassword}. An empty password has been tried already. */
    public void unlock(String password) {
        post(() -> {
            if (state instanceof NeedsPassword && !password.isEmpty()) {
                loader.setPassword(password);
                state = new Opening();
                load();
            }
        });
    }

    /** Reads the file again, also after it failed to open. With unsaved edits, that waits until there are none. */
    public void reload() {
        post(() -> {
            changedWhileLoading = state instanceof Reloading;
            reloadHeldBack = editor.hasUnsavedEdits();
            if (!reloadHeldBack && (state instanceof Ready || state instanceof Failed)) {
                state = state instanceof Ready ready ? new Reloading(ready.pages()) : new Opening();
                load();
            }
        });
    }

    /** Stops every render in flight, or the opening of the file. */
    public void stop() {
        post(() -> {
            if (state instanceof Opening) {
                loader.stop();
            }
            bench.questions().stopThoseRunningFor(Preemption.STUCK);
            scheduler.stop();
        });
    }

    /** Takes up all that was stopped. A file that has changed is read as it is, even if it looks half written. */
    public void resumeAll() {
        post(() -> {
            problems.resumeAll();
            facts.forgetFailures();
            if (watch.isStale()) {
                loader.trustNextVersion();
                reload();
            }
        });
    }

    /** Draws a stopped or failed page again, with more memory if it ran out. */
    public void retry(PageId page) {
        post(() -> {
            problems.retry(page);
            facts.forgetFailures();
        });
    }

    /** Closes the document. The future completes once its engines and its private copies are gone. */
    @CanIgnoreReturnValue
    @SuppressWarnings("FutureReturnValueIgnored") // Its result goes into the future that is returned.
    public CompletableFuture<Boolean> close() {
        mailbox.post(() -> {
            state = new Closed();
            activity = Activity.NONE;
            mailbox.close();
            tick.close();
            watch.close();
            bench.close();
            jobs.close().whenComplete((clean, error) -> gone.complete(Boolean.TRUE.equals(clean)));
            listeners.forEach(Runnable::run);
        });
        return gone;
    }

    private void load() {
        started = true;
        loader.load(opened, outcome -> post(() -> loaded(outcome)));
    }

    private void loaded(Outcome<OpenFile> outcome) {
        if (outcome instanceof Outcome.Succeeded<OpenFile> succeeded && isUnwanted(succeeded.value())) {
            bench.hold(succeeded.value().contents()).close();
            reloadHeldBack = editor.hasUnsavedEdits();
            state = new Ready(state.pages());
        } else if (outcome instanceof Outcome.Succeeded<OpenFile> succeeded) {
            opened = succeeded.value();
            editor.startFrom(opened);
            drawFromAll();
            watch.nowShowing(opened.source().stamp());
            state = new Ready(opened.pages());
        } else if (state instanceof Reloading reloading) {
            state = new Ready(reloading.pages());
        } else if (outcome instanceof Outcome.Failed<?> failed) {
            PdfException failure = PdfException.from(failed.error());
            state = failure.fault() == Fault.PASSWORD
                    ? new NeedsPassword(loader.hasPassword())
                    : new Failed(failure.getMessage());
        } else {
            state = new Failed("it was stopped");
        }
        settled.complete(true);
        if (changedWhileLoading) {
            reload();
        }
    }

    /** Edits may have been made while it was loading, or it may be what this document has just saved. */
    private boolean isUnwanted(OpenFile next) {
        boolean ownSave = opened != null
                && opened.source().isCopy()
                && !opened.source().stamp().equals(next.source().stamp())
                && editor.expectedOnDisk().equals(next.source().stamp());
        return editor.hasUnsavedEdits() || ownSave;
    }

    /** The pages change at once, so that the next key acts on what the last one made. No handler can be under way: none waits. */
    private void edited() {
        Pages pages = bench.contents().pages();
        state = state instanceof Reloading ? new Reloading(pages) : new Ready(pages);
        drawFromAll();
        listeners.forEach(Runnable::run);
        postUpdate();
        if (reloadHeldBack) {
            reload();
        }
    }

    private void drawFromAll() {
        scheduler.drawFrom(new Contents(
                bench.contents().pages(),
                Stream.concat(bench.contents().sources().stream(), guest.sources().stream())
                        .toList()));
    }

    private void post(Runnable event) {
        mailbox.post(event);
        postUpdate();
    }

    /** While the workers have plenty queued, the next tick is soon enough to plan again and to show what has come. */
    private void postReply(Runnable event) {
        mailbox.post(() -> {
            event.run();
            if (!scheduler.hasPlentyQueued()) {
                postUpdate();
            }
        });
    }

    private void postUpdate() {
        mailbox.postLatest(this, this::update);
    }

    private void update() {
        scheduler.plan();
        watch.setWanted(!hidden && opened != null);
        jobs.keepIdleEngines(!hidden && !(state instanceof Failed || state instanceof NeedsPassword));
        activity = scheduler.activity(bench.questions().anyHasRunFor(Preemption.SLOW), watch.isStale());
        tick.close();
        tick = scheduler.isBusy()
                ? SharedTimer.after(scheduler.hasPlentyQueued() ? FRAME : TICK, this::postUpdate)
                : Registration.NONE;
        listeners.forEach(Runnable::run);
    }
}
