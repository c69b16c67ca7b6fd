package dev.riffle.document.print;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Outcome;
import dev.riffle.async.Registration;
import dev.riffle.document.save.Rewrite;
import dev.riffle.document.save.SaveCheck;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.Operation;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.engine.Engine;
import dev.riffle.engine.PrivateCopies;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.EngineWork;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.PageDrawing;
import dev.riffle.jobs.Rank;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.edit.Positions;
import dev.riffle.protocol.Assemble;
import dev.riffle.protocol.HasCroppedContent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * One print job of a document on show. All of it is prepared in a private file before anything is sent, so one that
 * fails or is stopped prints nothing.
 */
public final class Printing {
    private static final Duration LONGEST_REWRITE = Duration.ofMinutes(30);
    private static final Duration LONGEST_PICTURE = Duration.ofMinutes(5);

    private final DocumentContext context;
    private final WorkingCopy snapshot;
    private final Contents contents;
    private final PrintSettings settings;
    private final Optional<PageDrawing> drawing;
    private final BulkJob bulk;
    private final Operation operation;
    private final List<Integer> positions;
    private int picturesDone;

    public Printing(DocumentContext context, PrintSettings settings) {
        this(context, settings, Optional.empty());
    }

    /** With a drawing, the job is made of its pictures. */
    public Printing(DocumentContext context, PrintSettings settings, Optional<PageDrawing> drawing) {
        this.drawing = drawing;
        this.context = context;
        this.settings = settings;
        snapshot = context.copy().get();
        contents = snapshot.markedContents();
        bulk = context.jobs()
                .startBulk("print", drawing.map(PageDrawing::sources).orElse(contents));
        operation = context.operations().start(Operation.Kind.PRINT, () -> bulk.stop(Reason.USER, "it was stopped"));
        positions = settings.positions(contents.pages().count());
    }

    /**
     * The queue is the caller's, since a long job would hold up the document's own. {@code onPrinted} gets the number
     * of pages.
     */
    public void start(BackgroundQueue background, IntConsumer onPrinted, Consumer<String> onFault) {
        background.run(
                this::spool, count -> end(() -> onPrinted.accept(count)), reason -> end(() -> onFault.accept(reason)));
    }

    private void end(Runnable tell) {
        bulk.close();
        operation.close();
        tell.run();
    }

    /**
     * Runs in the background, and waits there for the engines. It falls back on pictures if the printer takes no PDF,
     * or the file cannot be rewritten.
     */
    private int spool() throws IOException, InterruptedException {
        Path job = PrivateCopies.requireScratch(
                snapshot.original().source().stamp().size());
        String title = OpenFile.nameOf(snapshot.saved().path());
        try {
            if (settings.target() instanceof PrintTarget.TakesPdf target && drawing.isEmpty() && rewrite(job)) {
                target.send(job, title, settings);
            } else {
                printPictures(Files.write(job, new byte[0]), title);
            }
            return positions.size();
        } finally {
            PrivateCopies.remove(job);
        }
    }

    /** Returns false if the file is one that cannot be rewritten, or a new file would still hold what a crop hides. */
    private boolean rewrite(Path job) throws IOException, InterruptedException {
        Rewrite rewrite = new Rewrite(
                snapshot.files(), Map.of(), snapshot.draft().only(Positions.of(positions)), Assemble.Purpose.EXTRACT);
        EngineWork<Boolean> work = (engine, terms) -> {
            try (engine) {
                if (settings.target() instanceof PrintTarget.PdfFile && hasCroppedContent(engine, terms)) {
                    return false;
                }
                rewrite.printTo(job, settings.layoutFor(snapshot), engine, terms);
                return true;
            } catch (PdfException failure) {
                if (SaveCheck.FAULTS_OF_THE_FILE.contains(failure.fault())) {
                    return false;
                }
                throw failure;
            }
        };
        Job.Plan plan = Job.Plan.onFile("print", Rank.WHOLE_FILE).within(LONGEST_REWRITE);
        return await(done -> context.jobs()
                .start(plan, work, outcome -> {
                    if (outcome instanceof Outcome.Succeeded<Boolean> succeeded) {
                        done.complete(succeeded.value());
                    } else {
                        done.completeExceptionally(new IOException(Reasons.of(outcome)));
                    }
                })
                .ifPresent(started -> {
                    var unused = bulk.onStop(why -> started.abort(why.reason(), why.message()));
                }));
    }

    private boolean hasCroppedContent(Engine engine, Supervision terms) throws PdfException {
        for (int position : positions) {
            PageId page = contents.pages().get(position).id();
            if (!contents.pages().get(position).crop().isWhole()
                    || engine.call(contents.sourceOf(page), new HasCroppedContent(page), terms)) {
                return true;
            }
        }
        return false;
    }

    private void printPictures(Path job, String title) throws IOException, InterruptedException {
        try (PictureSheets sheets = new PictureSheets(
                job,
                settings.layoutFor(snapshot),
                positions.stream().map(contents.pages()::get).toList())) {
            await(done -> {
                operation.report(0, sheets.count());
                bulk.add(IntStream.range(0, sheets.count())
                        .mapToObj(sheet -> picture(sheets, sheet, done))
                        .iterator());
            });
            sheets.finish();
            if (settings.target() instanceof PrintTarget.TakesPdf target) {
                target.send(job, title, settings);
            } else if (settings.target() instanceof WindowsPrinter printer) {
                printer.send(sheets, title, settings);
            }
        }
    }

    /** A page that cannot be drawn ends the job, since a gap in a printout goes unnoticed. */
    private BulkJob.Step<Boolean> picture(PictureSheets sheets, int sheet, CompletableFuture<Boolean> done) {
        Pages pages = contents.pages();
        Page page = sheets.firstPageOf(sheet);
        Source source = contents.sourceOf(page.id());
        return new BulkJob.Step<>(
                source,
                page.id(),
                LONGEST_PICTURE,
                (engine, terms) -> {
                    sheets.put(
                            sheet,
                            part -> drawing.orElse(PageDrawing.of(contents)).draw(part, engine, terms));
                    return true;
                },
                stored -> {
                    operation.report(++picturesDone, sheets.count());
                    if (picturesDone == sheets.count()) {
                        done.complete(true);
                    }
                },
                fault -> done.completeExceptionally(new IOException(
                        "page " + pages.nameAt(pages.positionOf(page.id()).orElseThrow()) + ": " + Reasons.of(fault))));
    }

    /** Starts something on the UI thread, and waits for its result or for the job to be stopped. */
    @CanIgnoreReturnValue
    private boolean await(Consumer<CompletableFuture<Boolean>> start) throws IOException, InterruptedException {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        Registration onStop = bulk.onStop(why -> done.completeExceptionally(new IOException(why.message())));
        try (onStop) {
            context.mailbox().post(() -> start.accept(done));
            boolean result = done.get();
            if (bulk.isStopped()) {
                throw new IOException("it was stopped");
            }
            return result;
        } catch (ExecutionException failed) {
            throw new IOException(requireNonNull(failed.getCause()).getMessage(), failed);
        }
    }
}
