package dev.riffle.document.print;

import static java.util.Objects.requireNonNull;

import dev.riffle.async.Cancellation.Reason;
import dev.riffle.async.Mailbox;
import dev.riffle.async.Registration;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.Operation;
import dev.riffle.engine.Source;
import dev.riffle.engine.wire.Render;
import dev.riffle.jobs.BackgroundQueue;
import dev.riffle.jobs.BulkJob;
import dev.riffle.jobs.Contents;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.Page;
import dev.riffle.model.Pixels;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import java.awt.print.PrinterException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** One print job of a document on show. A page that cannot be drawn ends it, since a gap in a printout goes unnoticed. */
public final class Printing {
    public interface Listener {

        void printed(int pages);

        void failed(String reason);
    }

    private static final Duration LONGEST_PAGE = Duration.ofMinutes(5);

    private final Mailbox mailbox;
    private final Operation operation;
    private final Contents contents;
    private final BulkJob bulk;
    private final List<Page> pages;
    private final Listener listener;
    private final Spooler spooler;

    public Printing(DocumentContext context, PrintSettings settings, Listener listener) {
        this.mailbox = context.mailbox();
        this.contents = context.contents();
        this.bulk = context.jobs().startBulk("print", contents);
        this.operation =
                context.operations().start(Operation.Kind.PRINT, () -> bulk.stop(Reason.USER, "it was stopped"));
        this.pages = settings.pages().positions(contents.pages().count()).stream()
                .map(contents.pages()::get)
                .toList();
        this.listener = listener;
        this.spooler = new Spooler(OpenFile.nameOf(context.copy().get().saved().path()), pages, settings, this::draw);
    }

    /** The queue is the caller's, since a long job would hold up the document's own. */
    public void start(BackgroundQueue background) {
        background.run(
                () -> {
                    spooler.spool();
                    return pages.size();
                },
                count -> {
                    end();
                    listener.printed(count);
                },
                reason -> {
                    end();
                    listener.failed(reason);
                });
    }

    private void end() {
        bulk.close();
        operation.close();
    }

    /** Runs on the spooler's thread. */
    private Pixels draw(int sheet, Raster raster, Rect part) throws PrinterException {
        CompletableFuture<Pixels> picture = new CompletableFuture<>();
        Source source = contents.sourceOf(raster.page());
        Render request = new Render(raster, List.of(part), false);
        String page = "page "
                + contents.pages()
                        .nameAt(contents.pages().positionOf(raster.page()).orElseThrow());
        mailbox.post(() -> {
            operation.report(sheet, pages.size());
            bulk.addNext(new BulkJob.Step<>(
                    source,
                    raster.page(),
                    LONGEST_PAGE,
                    (engine, terms) -> engine.call(source, request, terms).get(0),
                    picture::complete,
                    fault -> picture.completeExceptionally(new PrinterException(page + ": " + Reasons.of(fault)))));
        });
        Registration onStop = bulk.onStop(why -> picture.completeExceptionally(new PrinterException(why.message())));
        try (onStop) {
            return picture.join();
        } catch (CompletionException failed) {
            throw (PrinterException) requireNonNull(failed.getCause());
        }
    }
}
