package dev.riffle.pipeline;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.CancelToken;
import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Delivery;
import dev.riffle.async.Lane;
import dev.riffle.async.Mailbox;
import dev.riffle.async.Order;
import dev.riffle.async.Outcome;
import dev.riffle.async.Registration;
import dev.riffle.async.SharedTimer;
import dev.riffle.async.UiLoop;
import dev.riffle.model.Fault;
import dev.riffle.model.PageId;
import dev.riffle.model.PdfException;
import dev.riffle.model.Tile;
import dev.riffle.pipeline.DocumentState.Closed;
import dev.riffle.pipeline.DocumentState.Failed;
import dev.riffle.pipeline.DocumentState.NeedsPassword;
import dev.riffle.pipeline.DocumentState.Opening;
import dev.riffle.pipeline.DocumentState.Ready;
import dev.riffle.pipeline.DocumentState.Reloading;
import dev.riffle.pipeline.work.Crew;
import dev.riffle.pipeline.work.Edition;
import dev.riffle.pipeline.work.Janitor;
import dev.riffle.pipeline.work.PipelineReport;
import dev.riffle.pipeline.work.Station;
import dev.riffle.pipeline.work.Sweep;
import dev.riffle.pipeline.work.Worker;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * A file on show, as a state machine.
 *
 * <p>Every command and every reply is an event in one mailbox, so none can arrive in the middle of another. After each
 * run of events the document plans its renders once, and then tells its listeners, who read what they need.
 */
public final class OpenDocument {
    /** How often a busy document looks at the clock. An idle one never does. */
    private static final Duration TICK = Duration.ofMillis(40);

    private final Path file;
    private final Mailbox mailbox;
    private final Crew crew;
    private final Janitor janitor;
    private final TileCache cache = new TileCache();
    private final PageNotes notes = new PageNotes();
    private final RenderScheduler scheduler;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Boolean> gone = new CompletableFuture<>();

    private DocumentState state = new Opening();
    private Activity activity = Activity.NONE;
    private String password = "";
    private @Nullable Edition edition;
    private Registration editionHold = Registration.NONE;
    private CancelToken loading = new CancelToken();
    private Registration tick = Registration.NONE;

    private OpenDocument(Path file, UiLoop ui) {
        this.file = file;
        this.mailbox = new Mailbox(ui);
        this.crew = new Crew(ui, Crew.poolSizeForWindow());
        this.janitor = new Janitor(ui);
        this.scheduler = new RenderScheduler(crew, cache, notes, this::post, this::reload);
    }

    /** Starts to open a file. It may be called from any thread, even before the loop runs. */
    public static OpenDocument open(Path file, UiLoop ui) {
        OpenDocument document = new OpenDocument(file, ui);
        document.load();
        return document;
    }

    public Path file() {
        return file;
    }

    public String name() {
        return Objects.requireNonNullElse(file.getFileName(), file).toString();
    }

    public DocumentState state() {
        return state;
    }

    public Activity activity() {
        return activity;
    }

    public Optional<Piece> piece(Tile tile) {
        return cache.find(tile);
    }

    /** A small picture of a page, if one is at hand. */
    public List<Piece> preview(PageId page) {
        return cache.preview(page);
    }

    public Optional<Setback> setback(PageId page) {
        return notes.setback(page);
    }

    public PipelineReport report() {
        return crew.report(cache.bytes());
    }

    /** The version on show. There is one whenever the state has pages. */
    public Edition edition() {
        return requireNonNull(edition, "The document has not opened");
    }

    /** Starts bulk work on the version on show, which stays readable until the sweep is closed. */
    public Sweep newSweep(String purpose) {
        return new Sweep(crew, purpose, janitor.hold(edition().source()));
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

    /** Answers {@link NeedsPassword}. */
    public void unlock(String password) {
        post(() -> {
            if (state instanceof NeedsPassword) {
                this.password = password;
                state = new Opening();
                load();
            }
        });
    }

    /** Reads the file again, also after it failed to open. */
    public void reload() {
        post(() -> {
            if (state instanceof Ready || state instanceof Failed) {
                state = state instanceof Ready ready ? new Reloading(ready.pages()) : new Opening();
                load();
            }
        });
    }

    /** Stops every render in flight, or the opening of the file. */
    public void stop() {
        post(() -> {
            loading.cancel(Reason.USER, "it was stopped");
            scheduler.stop();
        });
    }

    public void resumeAll() {
        post(notes::resumeAll);
    }

    /** Draws a stopped or failed page again, with more memory if it ran out. */
    public void retry(PageId page) {
        post(() -> notes.retry(page));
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
            janitor.finish(crew).whenComplete((clean, error) -> gone.complete(Boolean.TRUE.equals(clean)));
            listeners.forEach(Runnable::run);
        });
        return gone;
    }

    private void load() {
        String attempt = password;
        loading = new CancelToken();
        Order<Worker, Edition> order = Order.of(
                Lane.CRITICAL, (worker, token) -> janitor.adopt(Edition.load(worker.engine(), file, attempt, token)));
        // The viewer's engine is about to have the file open anyway, but may be stuck on a page of the last version.
        crew.executor(edition == null ? Station.VIEWER : Station.POOL)
                .submit(order.cancelledBy(loading).reply(Delivery.POSTED, outcome -> post(() -> loaded(outcome))));
    }

    private void loaded(Outcome<Edition> outcome) {
        if (outcome instanceof Outcome.Succeeded<Edition> succeeded) {
            edition = succeeded.value();
            editionHold.close();
            editionHold = janitor.hold(edition.source());
            scheduler.drawFrom(edition.source());
            state = new Ready(edition.pages());
        } else if (state instanceof Reloading reloading) {
            state = new Ready(reloading.pages());
        } else if (outcome instanceof Outcome.Failed<?> failed) {
            PdfException failure = PdfException.from(failed.error());
            state = failure.fault() == Fault.PASSWORD
                    ? new NeedsPassword(!password.isEmpty())
                    : new Failed(failure.getMessage());
        } else {
            state = new Failed("it was stopped");
        }
    }

    private void post(Runnable event) {
        mailbox.post(event);
        postUpdate();
    }

    private void postUpdate() {
        mailbox.postLatest(this, this::update);
    }

    private void update() {
        scheduler.plan();
        activity = scheduler.activity();
        tick.close();
        tick = scheduler.isBusy() ? SharedTimer.after(TICK, this::postUpdate) : Registration.NONE;
        listeners.forEach(Runnable::run);
    }
}
